//! A game's place in the box: its picture, its gears, and its best result or saved run.

use glam::{Vec2, vec2};

use super::{Action, gears};
use crate::{
    engine::{
        scene::{Align, Art, Corner, Figure, Key, Material, Motion, Node, Outline, Paint, Rect},
        ui::{Behaviour, Button, Form, KeyName, Label, Split, label, plates},
    },
    play::{
        GameDef, Thumbnail,
        medals::titled_with_rules,
        menu::Choice,
        screen::{Context, page},
    },
    rules::Setup,
    screens::{game_medals::GameMedals, lesson::offers::unseen_lesson, saved_runs},
};

const GAP: f32 = 4.0;
const GEARS: f32 = 80.0;
const BUTTON: f32 = 54.0;
const NAME: f32 = 23.0;
/// The room between a name and each end of its label.
const BESIDE_NAME: f32 = 9.0;
/// A bay that would be narrower than this many points is laid out on its side.
const NARROWEST: f32 = 160.0;

pub struct Bay<'a> {
    pub game: &'static GameDef,
    pub picture: Option<&'a Thumbnail>,
    pub medals: Option<GameMedals>,
}

/// Where the parts of a bay go, from its top left.
pub struct Layout {
    pub picture: Rect,
    name: Rect,
    name_size: f32,
    pub subtitle: Rect,
    pub gears: Rect,
    /// The place of the best result, or of the Continue button.
    pub foot: Rect,
    /// The rest of the bay, which is the control that opens the game.
    own: Rect,
}

pub fn key(game: &GameDef) -> Key {
    Key::new("bay").part(game.id.name())
}

pub fn continue_key(game: &GameDef) -> Key {
    key(game).part("continue")
}

pub fn is_lit(game: &GameDef, form: &Form<Action>) -> bool {
    form.is_lit(key(game)) || form.is_lit(continue_key(game))
}

/// Returns the places of the Box's bay and then of the games': side by side where they fit, and otherwise in one or two columns.
pub fn places(area: Rect, cx: &Context) -> Vec<Rect> {
    let count = 1 + cx.games.len();
    match cx.viewport.is_wide {
        true if area.width() / count as f32 >= NARROWEST + GAP => area.grid(count, 1, GAP),
        true => area.grid(2, count.div_ceil(2), GAP),
        false => area.grid(1, count, 2.0),
    }
}

/// Returns a decorative plate for the foot of each rail between upright bays.
pub fn fittings(key: Key, places: &[Rect]) -> Vec<Node> {
    let bar = |size, y| {
        let rect = Rect::around(vec2(0.0, y), size);
        [
            Outline::Box(rect.grown(1.5).moved(Vec2::Y), Corner::Panel(-5.0))
                .soft(Paint::Shadow, 2.0),
            Outline::Box(rect, Corner::Panel(-7.0)).fill(Paint::Tray).made_of(Material::Panel),
        ]
    };
    let nail = Outline::circle(vec2(0.0, 2.0), 2.2).fill(Paint::Shadow).alpha(0.7);
    let plate = Figure::new(
        [&bar(vec2(12.0, 18.0), -4.0)[..], &bar(vec2(30.0, 12.0), 3.0), &[nail]].concat(),
    );
    let upright = places.iter().skip(1).filter(|place| place.height() > place.width());
    let node = |(index, place): (usize, &Rect)| {
        Node::figure(key.at(index), plate.clone())
            .at(vec2(place.min.x - GAP / 2.0, place.max.y))
            .snapped()
    };
    upright.enumerate().map(node).collect()
}

/// Text cannot be measured here, so this guesses the longest name's width in ems.
fn longest_name(cx: &Context) -> f32 {
    let ems = |name: String| name.chars().map(|it| if it.is_ascii() { 0.56 } else { 1.0 }).sum();
    cx.games.iter().map(|game| ems(cx.words.get(&game.message("name")))).fold(1.0, f32::max)
}

impl Layout {
    pub fn of(own: Rect, cx: &Context) -> Self {
        if own.height() > own.width() { Self::upright(own, cx) } else { Self::on_its_side(own, cx) }
    }

    fn upright(mut own: Rect, cx: &Context) -> Self {
        let padding = (own.width() * 0.08).min(18.0);
        let foot =
            own.take_bottom(BUTTON + 12.0, 9.0).inset(padding - 2.0, 0.0).take_top(BUTTON, 0.0);
        let mut picture = own.inset(padding, 0.0);
        let mut subtitle = picture.take_bottom(27.0, 6.0);
        let name = picture.take_bottom(36.0, 9.0);
        let gears = subtitle.take_right(GEARS.min(subtitle.width() * 0.38), 4.0);
        let name_size = NAME.min((name.width() - 2.0 * BESIDE_NAME) / longest_name(cx) * 1.1);
        picture.min.y += 17.0;
        Self { picture, name, name_size, subtitle, gears, foot, own }
    }

    fn on_its_side(mut own: Rect, cx: &Context) -> Self {
        let foot = own.take_right((own.width() * 0.38).min(230.0), 2.0);
        let foot =
            Rect::around(foot.centre(), (foot.size() - vec2(22.0, 14.0)).min(vec2(999.0, BUTTON)));
        let mut text = own.inset(10.0, 7.0);
        let picture = text.take_left(text.height().min(110.0), 12.0);
        let mut name = Rect::around(text.centre(), vec2(text.width(), text.height().min(56.0)));
        let mut subtitle = name.take_bottom(name.height() / 2.0 - 1.0, 2.0);
        let gears = subtitle.take_right(GEARS * 0.9, 2.0);
        let name_size = 18f32.min((name.width() - 2.0 * BESIDE_NAME) / longest_name(cx) * 1.1);
        Self { picture, name, name_size, subtitle, gears, foot, own }
    }
}

impl Bay<'_> {
    pub fn add(&self, form: &mut Form<Action>, cx: &Context, rect: Rect) {
        let (game, words, whole) = (self.game, &cx.words, Rect::sized(rect.size().round()));
        let (key, is_lit, is_upright) =
            (key(game), is_lit(game, form), rect.height() > rect.width());
        let layout = Layout::of(whole, cx);
        let lift = if is_lit && is_upright && !form.is_pressed(key) { -5.0 } else { 0.0 };
        let picture =
            self.picture.map(|it| it.node(key.part("picture"), layout.picture, cx.viewport.unit));
        let picture = Node::group(key.part("lift")).children(picture).nudged(vec2(0.0, lift));
        let name = words.get(&game.message("name"));
        let subtitle = words.in_other_language(&game.message("name")).unwrap_or_default();
        let saved = saved_runs::summary(game, cx);
        // Only one thing is gold, and that is the Continue button where there is one.
        let is_gold = is_lit && (saved.is_none() || form.is_lit(key));
        let side = if is_upright { Align::Centre } else { Align::End };
        let status = saved.is_none().then(|| {
            status(game, cx).align(side).node(key.part("status"), layout.foot.inset(2.0, 2.0))
        });
        let node = Node::figure(key, plates::sunken_panel(Art::Bay, whole.size(), Paint::Bay))
            .at(rect.min)
            .snapped()
            .hit_area(whole)
            .child(light(key, whole).visible(is_lit).glide(Motion::Hover))
            .child(picture.glide(Motion::Lift).snapped())
            .child(name_label(key.part("name"), &name, &layout, is_gold))
            .child(label(subtitle, 14.5).quiet().node(key.part("subtitle"), layout.subtitle))
            .child(gears::row(game, self.medals, layout.gears))
            .children(status);
        let own = if saved.is_some() { layout.own } else { whole };
        form.operate(node, name, own.moved(rect.min), Behaviour::Press(Action::Game(game)));
        form.opens_from(key.part("lift"));
        if let Some(medals) = self.medals {
            let count = words.count("spoken-medals", medals.won().count() as u32);
            form.remark(count);
            form.remark(medals.advice(game, words));
        }
        if let Some(saved) = saved {
            let takes_enter = form.is_lit(continue_key(game)) && !cx.devices.uses_pointer();
            let button = Button::new(words.get("continue"), Action::Continue(game))
                .detail(saved)
                .primary(is_lit && !is_gold)
                .showing(takes_enter.then_some(KeyName::Enter));
            form.button(continue_key(game), layout.foot.moved(rect.min), button);
            form.opens_from(key.part("lift"));
        }
    }
}

/// Draws the game's name on paper, or on gold while a press would open the game.
pub fn name_label(key: Key, name: &str, layout: &Layout, is_gold: bool) -> Node {
    let own = Rect::sized(layout.name.size().round());
    let plate = |part, art, paint| {
        Node::figure(key.part(part), plates::skinned_panel(art, own.size(), paint))
    };
    let ink = if is_gold { Paint::OnAccent } else { Paint::SlipInk };
    // The gold plate has a lower side, so its face is a little higher.
    let words = own.inset(BESIDE_NAME, 0.0).moved(Vec2::NEG_Y * f32::from(is_gold) * 1.5);
    let name = label(name, layout.name_size).heavy().centred().paint(ink);
    Node::group(key)
        .at(layout.name.min)
        .snapped()
        .child(plate("paper", Art::Slip, Paint::Slip).visible(!is_gold))
        .child(plate("gold", Art::MainButton, Paint::Accent).visible(is_gold))
        .child(name.node(key.part("words"), words))
}

pub fn light(key: Key, bay: Rect) -> Node {
    let rim = Outline::Box(bay.grown(-2.0), Corner::Panel(-7.0));
    let glow = |(width, alpha)| rim.clone().stroke(Paint::Accent, width).alpha(alpha);
    let rim = Figure::new([(13.0, 0.08), (9.0, 0.12), (6.0, 0.3), (3.0, 1.0)].map(glow));
    Node::figure(key.part("light"), plates::sunken_panel(Art::Bay, bay.size(), Paint::LitBay))
        .child(Node::figure(key.part("rim"), rim))
}

fn status(game: &GameDef, cx: &Context) -> Label {
    if unseen_lesson(game, cx).is_some() {
        return label(cx.words.get("home-new"), 15.0).accent();
    }
    let best = best(game, cx).unwrap_or_else(|| cx.words.get("no-record"));
    label(best, 15.0).quiet().wrapped(Align::Centre)
}

/// Returns the best result in the game's default table. Failing that, it returns the best on the
/// furthest level of the first mode that has a result.
fn best(game: &GameDef, cx: &Context) -> Option<String> {
    let words = &cx.words;
    if let Some(best) = cx.store.best(Setup::new(game.id, 0).table()) {
        return Some(page::best_text(best, words));
    }
    let own = cx.store.ranked_tables().filter(|table| table.game == game.id);
    let named = |table, title: String| {
        let result = page::outcome_text(cx.store.best(table)?, words);
        Some(words.with("best-elsewhere", [("table", title.into()), ("result", result.into())]))
    };
    let latest =
        own.max_by_key(|table| (table.daily_date(), table.rules, table.level, table.mode.code))?;
    let is_played = |choice: &Choice| cx.store.best(choice.setup.table()).is_some();
    let choices = game.choices();
    let played = Vec::from_iter(choices.iter().filter(|choice| is_played(choice)));
    match played.iter().rfind(|it| it.setup.mode == played[0].setup.mode) {
        Some(choice) => named(choice.setup.table(), choice.title(words)),
        None if latest.daily_date().is_some() => named(latest, words.get("daily-short")),
        None => {
            let choice =
                choices.iter().find(|it| it.setup.table() == latest.under_newest_rules())?;
            named(latest, titled_with_rules(choice.title(words), latest, words))
        }
    }
}
