//! Where the board and the things round it stand. All areas are in points.

use glam::{Vec2, vec2};

use super::rival_wing::{NARROW_WING, STRIP};
use crate::{
    engine::{
        scene::Rect,
        ui::{Split, Viewport},
    },
    play::tray::{Grid, Tray},
};

/// The share of a wide window's height that a board fills, with its frame.
const BOARD_HEIGHT: f32 = 0.95;
/// With this much room beside the board, the wings are wider and their gauges stand upright.
const ROOMY_SIDE: f32 = 380.0;
/// The columns are at least this tall, even beside a board that is not.
const LOWEST_COLUMN: f32 = 684.0;
/// The width of the direction buttons. It fits beside the widest board.
const PAD_WIDTH: f32 = 188.0;

pub struct Layout {
    pub grid: Grid,
    pub(super) viewport: Viewport,
    /// The outer edge of the board's frame.
    pub(super) frame: Rect,
    pub(super) heading: Rect,
    /// The room for the readouts. In a wide window their wing takes only the height that it needs.
    pub(super) readouts: Rect,
    pub tip: Rect,
    /// In a wide window this is the column on the right, above the controls. In a tall one it is
    /// the corner beside the heading.
    pub spare: Rect,
    /// The area for the screen's controls.
    pub controls: Rect,
    /// The place of the direction buttons. It depends only on the window, so they never move.
    pub pad: Rect,
    /// The room for a rival in a tall window. In a wide one, it has the spare column.
    pub(super) rival: Rect,
}

/// Returns the grid of a board that fills a wide window's height, unless `width` points are too few
/// for that. The board is centred on `x`.
pub fn filling_height(viewport: Viewport, tray: Tray, x: f32, width: f32) -> Grid {
    let whole = viewport.whole();
    // `Tray::fit` rounds each cell down by up to two pixels, so the area allows for that.
    let rounding = 2.0 * tray.outside().height() / viewport.unit;
    let height = (whole.height() * BOARD_HEIGHT + rounding).min(whole.height());
    tray.fit(Rect::around(vec2(x, whole.centre().y), vec2(width, height)).scaled(viewport.unit))
}

/// Returns the outer edge of the frame of a board that stands on `grid`.
pub fn frame_of(viewport: Viewport, tray: Tray, grid: Grid) -> Rect {
    tray.outside().scaled(grid.pitch).moved(grid.origin).scaled(viewport.unit.recip())
}

impl Layout {
    /// A board that `is_steered` keeps room for direction buttons, even while they are hidden.
    pub fn new(viewport: Viewport, tray: Tray, is_steered: bool) -> Self {
        if viewport.is_wide {
            Self::wide(viewport, tray, is_steered)
        } else {
            Self::tall(viewport, tray, Vec2::ZERO)
        }
    }

    /// In a tall window the board leaves room for a rival's tray at its side. A steered board has
    /// the rival on it, and leaves only a strip beneath.
    pub fn with_rival(viewport: Viewport, tray: Tray, is_steered: bool) -> Self {
        match (viewport.is_wide, is_steered) {
            (true, _) => Self::wide(viewport, tray, is_steered),
            (false, true) => Self::tall(viewport, tray, vec2(0.0, STRIP)),
            (false, false) => Self::tall(viewport, tray, vec2(NARROW_WING, 0.0)),
        }
    }

    pub(super) fn has_upright_gauges(&self) -> bool {
        self.frame.min.x > ROOMY_SIDE
    }

    fn wide(viewport: Viewport, tray: Tray, is_steered: bool) -> Self {
        let whole = viewport.whole();
        let centre = whole.centre();
        // The direction buttons end this far to the right of the centre.
        let reach = (centre.x - 12.0).min(whole.height() * 0.6 + PAD_WIDTH + 8.0);
        // From 16:9 up the sides give way, so that a board of 4 by 3 cells still fills the height.
        let least_side = (236.0 - (whole.width() - 1160.0) * 0.42).clamp(186.0, 236.0);
        let half = (centre.x - least_side).min(if is_steered {
            reach - PAD_WIDTH - 8.0
        } else {
            f32::MAX
        });
        let grid = filling_height(viewport, tray, centre.x, 2.0 * half);
        let frame = frame_of(viewport, tray, grid);
        let widest = if frame.min.x > ROOMY_SIDE { 344.0 } else { 304.0 };
        let width = (frame.min.x * 0.8 + 28.0).min(widest).floor();
        let height = frame.height().clamp(LOWEST_COLUMN, whole.height().max(720.0) * BOARD_HEIGHT);
        let top = (centre.y - height / 2.0).round();
        let [mut left, mut right] =
            [frame.min.x - width, frame.max.x].map(|x| Rect::new(x, top, width, height.round()));

        let foot = centre.y + whole.height().min(900.0) * BOARD_HEIGHT / 2.0;
        let pad = Rect::new(centre.x + reach - PAD_WIDTH, foot - 122.0, PAD_WIDTH, 122.0).rounded();
        let controls = if is_steered {
            let above_pad = Rect::new(pad.min.x, pad.min.y - 128.0, PAD_WIDTH, 120.0);
            right.max.y = above_pad.min.y - 8.0;
            above_pad
        } else {
            let mut controls = right.take_bottom(if width < 250.0 { 240.0 } else { 186.0 }, 8.0);
            controls.min.x += 12.0;
            controls
        };
        left.min.y += 16.0;
        right.min.y += 30.0;
        let (heading, mut tip) = (left.take_top(80.0, 8.0), left.take_bottom(80.0, 6.0));
        tip.max -= vec2(16.0, 4.0);
        let rival = Rect::EMPTY;
        Self {
            grid,
            viewport,
            frame,
            heading,
            readouts: left,
            tip,
            spare: right,
            controls,
            pad,
            rival,
        }
    }

    fn tall(viewport: Viewport, tray: Tray, for_rival: Vec2) -> Self {
        let mut page = viewport.page().grown(8.0);
        let controls = page.take_bottom(92.0, 4.0);
        let mut tip = page.take_bottom(44.0, 8.0);
        let (heading, readouts) = (page.take_top(46.0, 6.0), page.take_top(90.0, 0.0));
        page.max -= for_rival;
        let grid = tray.fit(page.scaled(viewport.unit));
        let frame = frame_of(viewport, tray, grid);
        let beside = vec2(for_rival.x, (frame.height() - 24.0).max(320.0));
        let (rival, top) = if for_rival.x > 0.0 {
            let wing = Rect::around(vec2(frame.max.x + beside.x / 2.0, frame.centre().y), beside);
            (wing, wing.min.y.min(frame.min.y))
        } else {
            (Rect::new(page.min.x, frame.max.y + 4.0, page.width(), for_rival.y), frame.min.y)
        };
        // The folded wing stays on its hinges, however much room the board leaves above it.
        let slack = vec2(0.0, top - page.min.y);
        let (mut heading, readouts) = (heading.moved(slack), readouts.moved(slack));
        tip = tip.moved(-slack);
        let spare = heading.take_right(heading.width() * 0.38, 8.0);
        let pad = { controls }.take_right(controls.width() * 0.56, 0.0);
        Self {
            grid,
            viewport,
            frame,
            heading,
            readouts,
            tip,
            spare,
            controls,
            pad,
            rival: rival.rounded(),
        }
    }
}
