//! Where the parts of the Box's screen go.

use glam::vec2;

use crate::engine::{
    scene::Rect,
    ui::{Split, Viewport},
};

pub struct Layout {
    pub heading: Rect,
    pub home: Rect,
    /// The paper that tells of whatever has the focus.
    pub note: Rect,
    pub lid: Rect,
    /// The chest beneath its lid and above its feet.
    pub case: Rect,
    /// How wide the far end of the open drawer looks, as a share of its near end.
    pub far_end: f32,
    /// The place of the top drawer's front while it is shut, with the gap beneath it.
    first: Rect,
    floor_height: f32,
    open_front_height: f32,
}

const GAP: f32 = 3.0;

impl Layout {
    pub fn new(viewport: Viewport, drawers: usize) -> Self {
        let (whole, pick) = (viewport.whole(), |wide: f32, tall: f32| viewport.pick(wide, tall));
        let most = viewport.pick(vec2(1400.0, 820.0), vec2(720.0, 980.0));
        let mut area = Rect::around(whole.centre(), (whole.size() - 16.0).min(most)).rounded();
        let (heading, home, note);
        if viewport.is_wide {
            let side = (area.width() * 0.172).max(208.0).round();
            let mut left = area.take_left(side, 0.0).inset(14.0, 22.0);
            heading = left.take_top(136.0, 18.0);
            note = left.take_left(left.width() - 32.0, 0.0).take_top(218.0, 0.0);
            home = area
                .take_right(side, 0.0)
                .inset(8.0, 14.0)
                .take_top(44.0, 0.0)
                .take_right(130.0, 0.0);
        } else {
            let mut top = area.take_top(48.0, 2.0).inset(6.0, 0.0);
            home = top.take_right(124.0, 8.0).inset(0.0, 2.0);
            (heading, note) = (top, area.take_bottom(72.0, 2.0).inset(4.0, 0.0));
            area = area.inset(10.0, 0.0);
        }
        let lid = area.take_top(pick(46.0, 24.0), 0.0);
        area.take_bottom(pick(10.0, 6.0), 0.0);
        let mut inside = area.inset(pick(22.0, 10.0), pick(11.0, 6.0));
        let (pitch, open_front_height) = (pick(43.0, 40.0), pick(66.0, 48.0));
        let floor_height = inside.height() - pitch * (drawers - 1) as f32 - open_front_height;
        Self {
            heading,
            home,
            note,
            lid,
            case: area,
            far_end: pick(0.88, 0.94),
            first: inside.take_top(pitch, 0.0),
            floor_height,
            open_front_height,
        }
    }

    /// Returns the place of a drawer's front while it is shut and the drawer `open` is out.
    pub fn front(&self, index: usize, open: usize) -> Rect {
        let pitch = self.first.height();
        let pushed = self.floor_height + self.open_front_height + GAP - pitch;
        let down = pitch * index as f32 + if index > open { pushed } else { 0.0 };
        self.first.moved(vec2(0.0, down)).take_top(pitch - GAP, 0.0)
    }

    /// Returns the room that the floor of an open drawer is seen in, and the place of its front.
    pub fn open_drawer(&self, index: usize) -> (Rect, Rect) {
        let slot = self.front(index, index);
        let width = (slot.width() / self.far_end).round();
        let floor = Rect::new(slot.centre().x - width / 2.0, slot.min.y, width, self.floor_height);
        let front = Rect::new(floor.min.x, floor.max.y, width, self.open_front_height);
        (floor, front.inset(-(1.0 - self.far_end) * 100.0, 0.0).rounded())
    }
}
