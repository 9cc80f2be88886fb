//! The ending. The lid slides away, the doll rises from the Box with her tea and a letter, and the
//! player's medals open behind her as a fan.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use serde_json::{Value, json};

use super::{
    chest,
    contents::{Compartment, Drawer, compartments, drawers},
    light, open_drawer, progress,
};
use crate::{
    engine::{
        scene::{
            Align, Art, Figure, Idle, Key, Motion, Music, Node, Outline, Paint, Property, Rect,
            Sound,
        },
        timeline::{Gear, Tween},
        ui::{Button, Form, Input, InputResult, KeyName, Split, cabinet, icons, label},
    },
    play::{
        effects,
        medals::medal_figure,
        screen::{Context, Screen, ScreenEvent},
        view::effect_key,
    },
    rules::Medal,
    screens::home::machine::{SPREAD_WINGS, crane_parts, picture},
};

const STAGE: Key = Key::new("ending");
const CHEST: Key = STAGE.part("chest");
const DOLL: Key = STAGE.part("doll");
const FAN: Key = STAGE.part("fan");
const GLOW: Key = STAGE.part("glow");
const BUTTONS: Key = STAGE.part("buttons");
const CRANE: Key = STAGE.part("crane");
const EFFECTS: Key = STAGE.part("effects");
const LETTER: Key = STAGE.part("letter");
/// What the stage covers, in its own units. The doll's feet are at its origin.
const EXTENT: Rect = Rect { min: vec2(-280.0, -285.0), max: vec2(280.0, 150.0) };
/// The angle at which the fan begins, and the angle that it spans.
const SPREAD: (f32, f32) = (PI * 1.03, PI * 0.94);
/// How much larger the stage is at first, while only the chest is on it.
const CLOSE_UP: f32 = 1.7;
/// The seconds at which the lid slides, the doll rises, the fan opens and the letter is read.
const TIMES: [f32; 4] = [0.7, 1.5, 2.6, 4.4];

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Home,
}

pub struct Ending;

/// Returns the message ids of the letter's paragraphs.
fn paragraphs(cx: &Context) -> [&'static str; 3] {
    let is_empty = progress::finished(cx) == compartments(cx.games).count();
    ["box-letter-1", "box-letter-2", if is_empty { "box-letter-all" } else { "box-letter-some" }]
}

fn medals_won(cx: &Context) -> [usize; 3] {
    Medal::ALL.map(|medal| compartments(cx.games).filter(|it| it.medal(cx) == Some(medal)).count())
}

/// Returns the room for the stage, and that for the letter with the buttons beneath it.
fn places(cx: &Context) -> (Rect, Rect) {
    let mut area = cx.viewport.page();
    let side = match cx.viewport.is_wide {
        true => Rect::around(area.take_right(400.0, 24.0).centre(), vec2(400.0, 540.0)),
        false => area.take_bottom(350.0, 8.0),
    };
    (area, side)
}

fn stage(area: Rect, cx: &Context) -> Node {
    let unit = (area.size() / EXTENT.size()).min_element();
    let glow =
        cabinet::light(GLOW, Rect::around(vec2(0.0, -60.0), Vec2::splat(760.0)), Paint::Accent);
    let mut chest = chest::miniature(CHEST, Rect::new(-90.0, -21.0, 180.0, 165.0), None, cx);
    if let Some(lid) = chest.children.last_mut() {
        lid.pose.set(Property::Opacity, Vec2::ZERO);
    }
    let (body, neck) = (Rect::new(-11.0, -38.0, 24.0, 38.0), vec2(0.0, -25.0));
    let head = picture(DOLL.part("head"), Art::DollHead, body.moved(-neck), Paint::Accent);
    let doll = Node::group(DOLL)
        .at(vec2(0.0, 10.0))
        .unit(3.3)
        .child(picture(DOLL, Art::Doll, body, Paint::Accent))
        .child(head.at(neck).idling(Some(Idle::Rock { radians: 0.09, seconds: 3.0 })));
    let above_chest = Rect { max: vec2(EXTENT.max.x, 4.0), ..EXTENT };
    Node::group(STAGE)
        .at(area.centre() - EXTENT.centre() * unit)
        .unit(unit)
        .sharp_up_to(CLOSE_UP)
        .child(glow)
        .child(ribs())
        .children(drawers(cx.games).iter().map(|drawer| arc_of_medals(drawer, cx)))
        .child(Node::group(DOLL.part("opening")).clipped(above_chest).child(doll))
        .child(chest)
        .children([0, 1].map(crane))
        .child(Node::group(EFFECTS).unit(80.0))
}

fn ribs() -> Node {
    let rib = |index: u8| {
        let angle = SPREAD.0 + SPREAD.1 * f32::from(index) / 10.0;
        let stick = Figure::new([
            Outline::Line(vec![Vec2::ZERO, Vec2::X * 280.0]).stroke(Paint::Brass, 2.0)
        ]);
        Node::figure(FAN.part("rib").at(index.into()), stick).rotated(angle)
    };
    Node::group(FAN.part("rib")).children((0..=10).map(rib))
}

/// Draws one drawer's medals along a band of its silk, each on a leaf between two ribs.
fn arc_of_medals(drawer: &Drawer, cx: &Context) -> Node {
    let (key, radius) = (FAN.at(drawer.index), 130.0 + 27.0 * drawer.index as f32);
    let step = SPREAD.1 / drawer.compartments.len() as f32;
    let edge = |by: f32| {
        icons::arc(Vec2::ZERO, radius + by, -step / 2.0 + 1.0 / radius, step - 2.0 / radius)
    };
    let silk =
        Outline::Polygon(edge(13.5).into_iter().chain(edge(-13.5).into_iter().rev()).collect());
    let leaf = Figure::new([
        silk.clone().fill(drawer.lining()),
        silk.fill(drawer.lamp()).alpha(0.16),
        Outline::Line(edge(13.0)).stroke(Paint::Brass, 1.0),
    ]);
    let leaves = drawer.compartments.iter().enumerate().map(|(index, compartment)| {
        let (key, angle) =
            (FAN.part("leaf").at(compartment.number), SPREAD.0 + step * (index as f32 + 0.5));
        let prize = open_drawer::prize(compartment, 25.0, cx);
        let prize = prize.unwrap_or_else(|| medal_figure(Medal::Bronze, false, 25.0));
        Node::group(key)
            .child(Node::figure(key.part("silk"), leaf.clone()).rotated(angle))
            .child(Node::figure(key.part("medal"), prize).at(Vec2::from_angle(angle) * radius))
    });
    Node::group(key).children(leaves)
}

fn crane(index: usize) -> Node {
    let (key, side) = (CRANE.at(index), [-1.0, 1.0][index]);
    let bird = Node::group(key.part("bird"))
        .unit(2.6)
        .posed(Property::Scale, vec2(side, 1.0))
        .children(crane_parts(key, SPREAD_WINGS, true));
    Node::group(key).at(vec2(side * 190.0, 110.0)).child(bird)
}

fn letter(area: Rect, cx: &Context) -> Node {
    let (words, pick) = (&cx.words, |wide: f32, tall: f32| cx.viewport.pick(wide, tall));
    let mut inside = Rect::sized(area.size()).inset(pick(30.0, 22.0), pick(24.0, 12.0));
    let title = label(words.get("box-ending"), pick(30.0, 24.0)).heavy().paint(Paint::SlipAccent);
    let title = title.centred().node(LETTER.part("title"), inside.take_top(pick(48.0, 36.0), 4.0));
    let row = inside.take_bottom(pick(48.0, 38.0), 4.0).inset(inside.width() * 0.1, 0.0);
    let tally = Medal::ALL.into_iter().zip(medals_won(cx)).rev().zip(row.grid(3, 1, 8.0));
    let tally = tally.map(|((medal, count), place)| {
        let (key, size) = (LETTER.part("tally").at(medal as usize), place.height() - 4.0);
        let mut place = Rect::around(place.centre(), vec2(size + 40.0, place.height()));
        let centre = place.take_left(size, 8.0).centre();
        let number = label(count.to_string(), 22.0).heavy().paint(Paint::SlipInk);
        Node::group(key)
            .spoken(words.with(
                "box-tally",
                [("medal", words.get(medal.message()).into()), ("n", count.into())],
            ))
            .child(Node::figure(key.part("medal"), medal_figure(medal, true, size)).at(centre))
            .child(number.node(key.part("count"), place))
    });
    let lines = paragraphs(cx).into_iter().zip(inside.grid(1, 3, 2.0)).enumerate();
    let lines = lines.map(|(index, (id, place))| {
        let line = label(words.get(id), pick(19.0, 16.0)).paint(Paint::SlipInk).centred();
        line.wrapped(Align::Centre).node(LETTER.at(index), place)
    });
    cabinet::washi(LETTER, area)
        .child(title)
        .children(lines)
        .child(Node::group(LETTER.part("tally")).children(tally))
}

fn playing(cx: &Context) -> Gear {
    let [slides, rises, opens, is_read] = TIMES;
    let slow = |key, property| Tween::new(key, property, Motion::Flourish);
    let appear = |key| slow(key, Property::Opacity).starting(0.0).gear();
    let leaf = |it: &Compartment| {
        let key = FAN.part("leaf").at(it.number);
        appear(key).and(effects::pop_in(key.part("medal")))
    };
    let arc = |drawer: &Drawer| {
        let leaves = Gear::stagger(0.03, drawer.compartments.iter().map(leaf));
        Gear::cue(Sound::Chime.raised(drawer.index as u8)).and(leaves)
    };
    let rib = |index| slow(FAN.part("rib").at(index), Property::Rotation).starting(PI * 1.5);
    let flight = |index: usize| {
        let key = CRANE.at(index);
        appear(key).and(slow(key, Property::Position).starting(vec2(0.0, -20.0)).lasting(1.2))
    };
    let petals = |x| effects::confetti(EFFECTS, effect_key(), vec2(x, -1.8), 2.6);
    let lines =
        (0..paragraphs(cx).len()).map(|index| LETTER.at(index)).chain([LETTER.part("tally")]);
    let lid = |property| slow(CHEST.part("lid"), property).lasting(0.9);
    let lid = lid(Property::Nudge)
        .to(vec2(200.0, 0.0))
        .gear()
        .and(lid(Property::Opacity).starting(1.0).gear().after(0.4));
    // The stage has the middle of the window to itself until the letter comes.
    let to_middle = cx.viewport.whole().centre() - places(cx).0.centre();
    let pan = |property| slow(STAGE, property).lasting(0.9);
    let close_up = to_middle - Vec2::Y * places(cx).0.height() * 0.2;
    let draw_back = pan(Property::Scale).starting(CLOSE_UP).gear();
    let draw_back =
        draw_back.and(pan(Property::Nudge).starting(close_up).to(to_middle)).after(opens - 0.3);
    let aside = pan(Property::Nudge).gear().after(is_read - 0.3);
    let rise = slow(DOLL, Property::Nudge).starting(vec2(0.0, 125.0)).lasting(1.1).gear();
    let bow = Tween::new(DOLL, Property::Rotation, Motion::Beckon).swing(0.16, 1);
    Gear::parallel([
        Gear::cue(Sound::Drawer).and(lid).after(slides),
        Gear::cue(Sound::Gate).and(appear(GLOW)).and(rise.then(bow)).after(rises),
        appear(FAN.part("rib")).and(Gear::parallel((0..=10).map(rib))).after(opens - 0.5),
        draw_back.and(aside),
        Gear::stagger(0.28, drawers(cx.games).iter().map(arc)).after(opens),
        Gear::parallel([
            Gear::cue(Sound::Finale),
            Gear::pulse(1.0),
            Gear::parallel([0, 1].map(flight)),
            Gear::stagger(0.4, [-1.8, 1.8, 0.0].map(petals)),
            appear(LETTER).and(appear(BUTTONS)).after(0.3),
            Gear::stagger(1.3, lines.map(appear)).after(0.6),
        ])
        .after(is_read),
    ])
}

impl Screen for Ending {
    type Action = Action;
    const NAME: &'static str = "ending";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (area, mut side) = places(cx);
        let buttons = side.take_bottom(52.0, 14.0).grid(2, 1, 12.0);
        form.add(light::node(progress::last_drawer(cx), cx.viewport.whole()).within(STAGE));
        form.add(stage(area, cx));
        form.add(letter(side.rounded(), cx));
        let first = form.nodes.len();
        let back = Button::new(cx.words.get("box"), Action::Back).shortcut(KeyName::Escape);
        form.button(form.key("back"), buttons[0], back);
        form.button(form.key("home"), buttons[1], Button::new(cx.words.get("home"), Action::Home));
        let buttons = form.nodes.split_off(first);
        form.add(Node::group(BUTTONS).children(buttons));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Back => cx.back(),
            Action::Home => cx.go_home(),
        }
    }

    /// A press that no control takes skips to the end.
    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        cx.animations.hurry |= matches!(input, Input::PointerDown | Input::Key(_));
        InputResult::Ignored
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if matches!(event, ScreenEvent::Shown(_)) {
            let is_calm = cx.settings.comfort.reduced_motion;
            let gear = if is_calm { Gear::cue(Sound::Finale) } else { playing(cx) };
            cx.animations.play(gear);
        }
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        Some(progress::last_drawer(cx).music())
    }

    fn report(&self, cx: &Context) -> Value {
        let [bronze, silver, gold] = medals_won(cx);
        let medals = json!({ "bronze": bronze, "silver": silver, "gold": gold });
        json!({ "finished": progress::finished(cx), "medals": medals })
    }
}
