//! The lined tray that every dialog stands in.

use glam::vec2;

use crate::{
    engine::{
        scene::{Content, Node, Paint, Rect},
        ui::{Form, Split, cabinet, label, plates},
    },
    play::screen::Context,
};

const PADDING: f32 = 30.0;
const FRAME: f32 = 13.0;
const TITLE: f32 = 44.0;
const BELOW_TITLE: f32 = 18.0;

/// Dims the screen and adds a titled tray. Returns the area under the title, `height` points tall.
pub fn frame<A>(form: &mut Form<A>, cx: &Context, title: String, width: f32, height: f32) -> Rect {
    let whole = cx.viewport.whole();
    form.add(
        Node::new(form.key("scrim"), Content::SolidRect(whole.grown(2.0), Paint::Scrim))
            .hit_area(whole),
    );
    let size =
        vec2(width.min(whole.width() - 32.0), height + TITLE + BELOW_TITLE + 2.0 * PADDING).round();
    let rect = Rect::around(whole.centre(), size);
    form.add(plates::frame(form.key("frame"), rect, FRAME));
    form.add(cabinet::silk(form.key("lining"), rect, Paint::ThirdSilk));
    let mut inside = rect.inset(PADDING, PADDING);
    let plate = inside.take_top(TITLE, BELOW_TITLE).inset(0.0, -4.0).moved(vec2(0.0, -6.0));
    form.add(cabinet::name_plate(form.key("plate"), plate));
    let title = label(title, 27.0).heavy().centred().paint(Paint::SlipInk);
    form.text("title", title, plate.inset(20.0, 4.0));
    inside
}
