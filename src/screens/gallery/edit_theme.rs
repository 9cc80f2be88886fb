//! Lets the player rename a pack and change its main colours. Nothing is written until Save.

use enum_map::EnumMap;
use glam::vec2;
use image::{Rgba, RgbaImage};

use crate::{
    engine::{
        scene::{Color, Corner, Figure, Key, Node, Outline, Paint, Rect, Tint},
        theme::{MainColor, PackEdit, Palette, Source, variants},
        ui::{Behaviour, Button, Form, KeyName, Split, label},
    },
    play::screen::{
        Context, PackDetails, Request, Screen,
        page::{GAP, ROW},
    },
    screens::dialog,
};

const SAMPLE: f32 = 100.0;
/// A slider's strip shows its tints at this luminance, at which every hue can be vivid.
const STRIP_GREY: Color = Color::rgb(0x999999);

#[derive(Clone)]
pub enum Action {
    Rename(String),
    Choose(MainColor),
    Tint(Tint),
    Save,
    Cancel,
}

pub struct EditTheme {
    source: Source,
    colors: Palette,
    /// The pack's name, or `None` if the edit makes a copy, which takes any name.
    former_name: Option<String>,
    name: String,
    chosen: MainColor,
    /// The tints that the player has changed.
    tints: EnumMap<MainColor, Option<Tint>>,
}

impl EditTheme {
    /// Returns `None` if the pack has not been read yet.
    pub fn new(pack: &PackDetails, cx: &Context) -> Option<Self> {
        let former_name = pack.source.folder().map(|_| pack.name.clone());
        let of_copy = || cx.words.with("theme-copy-name", [("name", pack.title(&cx.words).into())]);
        Some(Self {
            source: pack.source.clone(),
            colors: pack.colors.clone()?,
            name: former_name.clone().unwrap_or_else(of_copy),
            former_name,
            chosen: MainColor::default(),
            tints: EnumMap::default(),
        })
    }

    fn tint(&self, main: MainColor) -> Tint {
        self.tints[main].unwrap_or_else(|| main.tint_in(&self.colors))
    }

    fn edit(&self) -> PackEdit {
        let name = Some(self.name.trim().to_owned());
        let changed = self.tints.iter().filter_map(|(main, &tint)| Some((main, tint?)));
        PackEdit {
            name: name.filter(|it| Some(it) != self.former_name.as_ref()),
            tints: changed.collect(),
        }
    }

    /// Adds a card that shows the leading colours of a family as they will be saved.
    fn sample(&self, main: MainColor, rect: Rect, cx: &Context, form: &mut Form<Action>) {
        let id: &str = main.into();
        let (key, name) = (form.key("sample").part(id), cx.words.get(&format!("theme-color-{id}")));
        let is_changed = self.tints[main].is_some();
        let shown = |(paint, tinted)| if is_changed { tinted } else { self.colors.get(paint) };
        let colors = Vec::from_iter(main.tinted(self.tint(main), &self.colors).map(shown).take(3));
        // The leading colour fills the left half, and the others share the right.
        let color_at = |x: f32| colors[((x * 4.0 - 1.0) as usize).min(colors.len() - 1)];

        let mut inside = Rect::sized(rect.size()).inset(12.0, 12.0);
        let ink = if main == self.chosen { Paint::Accent } else { Paint::TextQuiet };
        let caption = label(name.clone(), 16.0).bold().paint(ink).centred();
        let caption = caption.node(key.part("name"), inside.take_bottom(22.0, 7.0));
        let rim = Figure::new([Outline::Box(inside.grown(2.0), Corner::SHARP).stroke(ink, 2.0)]);
        let rim = Node::figure(key.part("rim"), rim).visible(main == self.chosen);
        let parts = vec![caption, rim, strip(key.part("colors"), inside, cx, color_at)];
        form.card(key, rect, name, Action::Choose(main), parts);
    }
}

/// Adds a slider for one part of a tint, with a strip beneath its track that shows where it leads.
fn tint_slider(
    form: &mut Form<Action>,
    cx: &Context,
    (message, rect): (&str, Rect),
    value: f32,
    tint_at: impl Fn(f32) -> Tint + Copy + 'static,
) {
    let key = form.key(message);
    form.slider(key, rect, cx.words.get(message), value, move |share| Action::Tint(tint_at(share)));
    if let Some(&Behaviour::Slide { track, .. }) = form.controls.last().map(|it| &it.behaviour) {
        let place = Rect::around(track.centre() + vec2(0.0, 16.0), vec2(track.width(), 5.0));
        form.add(strip(key.part("strip"), place, cx, |x| tint_at(x).applied_to(STRIP_GREY)));
    }
}

/// Fills `place` with colours that no theme changes. `color_at` is given 0 at the left and 1 at the
/// right.
fn strip(key: Key, place: Rect, cx: &Context, color_at: impl Fn(f32) -> Color) -> Node {
    const STEPS: u32 = 48;
    let size = (place.size() * cx.viewport.unit).round().max(vec2(1.0, 1.0)).as_uvec2();
    let colors = Vec::from_iter((0..STEPS).map(|it| color_at((it as f32 + 0.5) / STEPS as f32)));
    let pixels = RgbaImage::from_fn(size.x, size.y, |x, _| {
        let [red, green, blue, _] = colors[(x * STEPS / size.x) as usize].0;
        Rgba([red, green, blue, 255])
    });
    Node::figure(key, Figure::photo(pixels)).at(place.min).unit(cx.viewport.unit.recip()).snapped()
}

impl Screen for EditTheme {
    type Action = Action;
    const NAME: &'static str = "edit-theme";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, height) = (&cx.words, 4.0 * ROW + SAMPLE + 5.0 * GAP);
        let title = if self.former_name.is_some() { "theme-edit-title" } else { "theme-edit-copy" };
        let mut area = dialog::frame(form, cx, words.get(title), 560.0, height);
        let texts = [words.get("theme-edit-name"), self.name.clone(), String::new()];
        form.text_field(form.key("name"), area.take_top(ROW, GAP), texts, Action::Rename);
        let places = area.take_top(SAMPLE, GAP).grid(self.tints.len(), 1, GAP);
        for ((main, _), place) in variants::<MainColor>().zip(places) {
            self.sample(main, place, cx, form);
        }

        let tint = self.tint(self.chosen);
        // A grey has no hue to change, so moving the hue gives it a little colour.
        let with_hue = move |hue| Tint { hue, strength: tint.strength.max(0.3) };
        tint_slider(form, cx, ("theme-hue", area.take_top(ROW, GAP)), tint.hue, with_hue);
        let with_strength = move |strength| Tint { strength, ..tint };
        let place = ("theme-strength", area.take_top(ROW, GAP));
        tint_slider(form, cx, place, tint.strength, with_strength);

        let places = area.take_bottom(ROW, 0.0).grid(2, 1, GAP);
        let cancel = Button::new(words.get("theme-edit-cancel"), Action::Cancel);
        form.button(form.key("cancel"), places[0], cancel.shortcut(KeyName::Escape));
        let save = Button::new(words.get("theme-edit-save"), Action::Save).shortcut(KeyName::Enter);
        form.button(
            form.key("save"),
            places[1],
            save.primary(true).enabled(!self.name.trim().is_empty()),
        );
        form.first_focus = Some(form.key("name"));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Rename(name) => {
                let printable = name.chars().filter(|typed| !typed.is_control());
                self.name = printable.take(PackEdit::LONGEST_NAME).collect();
            }
            Action::Choose(main) => self.chosen = main,
            Action::Tint(tint) => self.tints[self.chosen] = Some(tint),
            Action::Save => {
                cx.request(Request::EditTheme(self.source.clone(), self.edit()));
                cx.back();
            }
            Action::Cancel => cx.back(),
        }
    }
}
