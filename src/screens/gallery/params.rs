//! The controls for a pack's parameters. A colour takes three rows, and any other kind takes one.

use glam::vec2;

use super::Action;
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Node, Outline, Paint, Rect},
        theme::{Param, ParamKind},
        ui::Form,
    },
    play::screen::{Context, PackDetails},
};

/// A whole number with more values than this gets a slider in place of arrows.
const MOST_CHOICES: f32 = 24.0;
const CHANNELS: [&str; 3] = ["theme-param-red", "theme-param-green", "theme-param-blue"];

pub struct ParamRow {
    index: usize,
    param: Param,
    name: String,
    value: f32,
    /// For a colour, which of red, green and blue the row sets.
    channel: usize,
}

pub fn rows(pack: &PackDetails, cx: &Context) -> Vec<ParamRow> {
    let params = pack.params.iter().zip(pack.values(&cx.settings)).enumerate();
    let rows = params.flat_map(|(index, (param, value))| {
        let count = if param.kind == ParamKind::Color { CHANNELS.len() } else { 1 };
        let name = param.label.get(cx.words.language());
        (0..count).map(move |channel| ParamRow {
            index,
            param: param.clone(),
            name: name.to_owned(),
            value,
            channel,
        })
    });
    rows.collect()
}

impl ParamRow {
    pub fn add_to(self, form: &mut Form<Action>, place: Rect, cx: &Context) {
        let Self { index, param: Param { kind, min, max, .. }, name, value, channel } = self;
        let (key, span) = (form.key("param").at(index).at(channel), max - min);
        let set = move |value: f32| Action::Set(index, value);
        match kind {
            ParamKind::Number => {
                let slide = move |share: f32| set(min + span * (share * 100.0).round() / 100.0);
                form.slider(key, place, name, (value - min) / span, slide);
            }
            ParamKind::Whole if span > MOST_CHOICES => {
                let slide = move |share: f32| set(min + (span * share).round());
                form.slider_reading(
                    key,
                    place,
                    [name, value.to_string()],
                    (value - min) / span,
                    slide,
                );
            }
            ParamKind::Whole | ParamKind::Switch => {
                let shown = match kind {
                    ParamKind::Switch => cx.words.get(if value > 0.0 { "on" } else { "off" }),
                    _ => value.to_string(),
                };
                let step = |by: f32| set(min + (value - min + by).rem_euclid(span + 1.0));
                form.choice(key, place, name, shown, [step(-1.0), step(1.0)]);
            }
            ParamKind::Color => {
                let color = Param::color_of(value);
                let slide = move |share: f32| {
                    let mut color = color;
                    color.0[channel] = (share * 255.0).round() as u8;
                    set(Param::value_of(color))
                };
                let (name, level) =
                    (cx.words.with(CHANNELS[channel], [("name", name.into())]), color.0[channel]);
                form.slider_reading(
                    key,
                    place,
                    [name, level.to_string()],
                    f32::from(level) / 255.0,
                    slide,
                );
                form.add(swatch(key.part("swatch"), place, color.0));
            }
        }
    }
}

/// Draws a strip of the colour down the left end of its row.
fn swatch(key: Key, row: Rect, color: [u8; 4]) -> Node {
    let size = vec2(7.0, row.height() - 14.0).round();
    let pixels = image::RgbaImage::from_pixel(size.x as u32, size.y as u32, image::Rgba(color));
    let edge = Outline::Box(Rect::sized(size), Corner::SHARP).stroke(Paint::TextQuiet, 1.0);
    Node::figure(key, Figure::photo(pixels))
        .at(row.min + vec2(6.0, 7.0))
        .snapped()
        .child(Node::figure(key.part("edge"), Figure::new([edge])))
}
