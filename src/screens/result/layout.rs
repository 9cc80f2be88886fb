//! Where the parts of a result stand, and the board beside them. All places are in points.

use glam::vec2;

use crate::{
    engine::{
        scene::{Key, Motion, Property, Rect},
        timeline::Tween,
        ui::{Split, Viewport},
    },
    play::tray::{Grid, Tray},
    screens::board_frame::layout::frame_of,
};

/// How far the drawer's front and its knob stand out beyond its sides.
pub const FRONT: f32 = 46.0;
const MARGIN: f32 = 20.0;

pub struct Layout {
    /// The board's place while the result is open.
    pub grid: Grid,
    /// The drawer's lining and sides, without its front.
    pub drawer: Rect,
    /// Whether the board hides the drawer's inner end. If not, the drawer needs a back.
    pub is_in_board: bool,
    pub main_buttons: Rect,
    pub shelf: Rect,
    /// The part of the shelf that holds the quiet buttons.
    pub quiet_buttons: Rect,
    /// The panel in which the doll fits a new gear, or `None` if there is no new gear.
    pub works: Option<Rect>,
    viewport: Viewport,
}

/// Returns a tween with the timing of the drawer, which the board shares so that the two keep
/// together.
pub fn opening(key: Key, property: Property) -> Tween {
    Tween::new(key, property, Motion::Screen).lasting(0.3)
}

impl Layout {
    pub fn new(viewport: Viewport, tray: Tray, has_works: bool) -> Self {
        if viewport.is_wide {
            Self::wide(viewport, tray, has_works)
        } else {
            Self::tall(viewport, tray, has_works)
        }
    }

    /// Returns the line from which the drawer comes out while the board stands at `grid`.
    pub fn edge_of(&self, tray: Tray, grid: Grid) -> f32 {
        self.viewport.pick(frame_of(self.viewport, tray, grid).max.x, self.drawer.min.x)
    }

    /// The board, the drawer and the works stand in a row above the shelf.
    fn wide(viewport: Viewport, tray: Tray, has_works: bool) -> Self {
        let mut whole = viewport.whole();
        let (shelf, quiet_buttons) = take_shelf(&mut whole, 72.0, 1);
        let mut row = Rect::around(whole.centre(), whole.size().min(vec2(1280.0, whole.height())));
        let has_room = row.width() > 1240.0;
        let works = has_works.then(|| row.take_right(if has_room { 228.0 } else { 200.0 }, 0.0));
        let row = Rect::around(row.centre(), row.size().min(vec2(row.width(), 648.0)));

        let width = if has_room || !has_works { 480.0 } else { 420.0 };
        let size = tray.outside().size();
        let room = vec2(row.width() - width - FRONT - 2.0 * MARGIN, row.height() - MARGIN);
        // A board with a gate leaves room for whoever has come out of it.
        let most = room / (size + vec2(0.0, tray.beyond_gate()));
        let size = size * most.min_element().min(560.0 / size.y);
        let left = row.centre().x - (size.x + width + FRONT) / 2.0;
        let middle = row.min.y + MARGIN + (size.y / 2.0).max(254.0);
        let board = Rect::new(left, middle - size.y / 2.0, size.x, size.y);
        let grid = tray.fit(board.scaled(viewport.unit));

        let board = frame_of(viewport, tray, grid);
        let height = (board.height() - 28.0).clamp(452.0, 500.0);
        let drawer = Rect::new(board.max.x, middle - height / 2.0, width, height).rounded();
        Self {
            grid,
            drawer,
            is_in_board: board.height() >= height,
            main_buttons: Rect::new(drawer.min.x + 24.0, drawer.max.y + 24.0, width - 30.0, 64.0),
            shelf,
            quiet_buttons,
            works: works.map(|it| Rect { min: it.min - vec2(0.0, MARGIN), max: it.max }),
            viewport,
        }
    }

    /// The board and the works share the top, and the drawer comes in from the left beneath them.
    fn tall(viewport: Viewport, tray: Tray, has_works: bool) -> Self {
        let mut whole = viewport.whole();
        let (shelf, quiet_buttons) = take_shelf(&mut whole, 96.0, 2);
        let mut page = Rect::around(whole.centre(), whole.size().min(vec2(620.0, 1000.0)));
        page = page.inset(0.0, 10.0);
        let main_buttons = page.take_bottom(56.0, 20.0).inset(MARGIN, 0.0);
        let mut drawer = page.take_bottom((page.height() * 0.64).min(460.0), 18.0);
        drawer.max.x -= FRONT + 4.0;
        let works = has_works.then(|| page.take_right(page.width() * 0.52, 0.0).inset(10.0, 0.0));
        let mut board = page.inset(10.0, 0.0);
        board.max.y -=
            board.height() * tray.beyond_gate() / (tray.outside().height() + tray.beyond_gate());
        Self {
            grid: tray.fit(board.scaled(viewport.unit)),
            drawer: drawer.rounded(),
            is_in_board: drawer.min.x <= 0.0,
            main_buttons,
            shelf,
            quiet_buttons,
            works,
            viewport,
        }
    }
}

/// Returns the shelf, whose edges lie just off the screen, and the place of its rows of buttons.
fn take_shelf(whole: &mut Rect, height: f32, rows: u8) -> (Rect, Rect) {
    let seen = whole.take_bottom(height, 0.0);
    let shelf = Rect::around(seen.centre(), vec2((seen.width() + 60.0).min(1700.0), height));
    let size = vec2((seen.width() - 16.0).min(1140.0), 40.0 * f32::from(rows));
    let buttons = Rect::around(seen.centre() + vec2(0.0, 6.0), size);
    (Rect { min: shelf.min, max: shelf.max + vec2(0.0, 30.0) }, buttons)
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::{play::tray::Gate, rules::Extent};

    #[test]
    fn nothing_overlaps_or_leaves_the_window_whatever_its_shape_and_the_boards() {
        let gate = Some(Gate { first_column: 1, width: 2 });
        let trays = [(5, 4), (3, 3), (2, 10), (10, 2)].map(|(rows, cols)| Extent::new(rows, cols));
        let trays = trays.map(Tray::plain).map(|it| [it, Tray { gate, ..it }]).concat();
        for (width, height) in [(480, 640), (700, 600), (1024, 768), (1280, 720), (5120, 1440)] {
            let viewport = Viewport::new(uvec2(width, height));
            for (&tray, has_works) in trays.iter().flat_map(|it| [(it, false), (it, true)]) {
                let it = Layout::new(viewport, tray, has_works);
                let mut drawer = it.drawer;
                drawer.max.x += FRONT;
                let board = frame_of(viewport, tray, it.grid);
                let mut parts = vec![board, drawer, it.main_buttons, it.quiet_buttons];
                parts.extend(it.works.map(|works| works.intersection(viewport.whole())));
                for (index, part) in parts.iter().map(|part| part.grown(-1.0)).enumerate() {
                    let case = format!("{width}x{height}: {part:?}");
                    assert_eq!(part.intersection(viewport.whole()), part, "{case}");
                    assert!(parts[..index].iter().all(|other| !part.overlaps(*other)), "{case}");
                }
            }
        }
    }
}
