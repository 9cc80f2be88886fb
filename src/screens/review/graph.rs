//! The distance to the goal after each move, as a control that can be clicked and dragged.

use std::rc::Rc;

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Corner, Figure, Motion, Node, Outline, Paint, Rect},
        ui::{Behaviour, Control, Form, Split, label, panel},
    },
    play::coach::CoachReport,
};

/// A click within this many points of a slip selects that slip.
const MAGNET: f32 = 6.0;

pub fn add<A: 'static>(
    form: &mut Form<A>,
    rect: Rect,
    coach: &CoachReport,
    shown: usize,
    jump: fn(usize) -> A,
) {
    let (key, words, moves) = (form.key("graph"), form.words, coach.moves());
    let mut plot = Rect::sized(rect.size()).inset(18.0, 12.0);
    let mut heading = plot.take_top(22.0, 12.0);
    let mut scale = plot.take_left(24.0, 14.0);
    plot.max -= 8.0;
    // An attempt that stops short of the goal may be shorter than a perfect run.
    let span = moves.max(coach.distances[0] as usize);
    let pitch = plot.size() / vec2(span as f32, coach.farthest() as f32).max(Vec2::ONE);
    let at = |number: usize, distance: u32| {
        vec2(plot.min.x + pitch.x * number as f32, plot.max.y - pitch.y * distance as f32)
    };
    let point = |number: usize| at(number, coach.distances[number]);

    let line: Vec<Vec2> = (0..=moves).map(point).collect();
    let (first, foot) = (coach.distances[0], at(0, 0));
    let mut layers = vec![
        Outline::Polygon([&line[..], &[at(moves, 0), foot]].concat())
            .fill(Paint::Accent)
            .alpha(0.12),
        Outline::Line(vec![foot, plot.max]).stroke(Paint::PanelEdge, 1.5),
        // The dashed line shows the course of a perfect run.
        Outline::Line(vec![line[0], at(first as usize, 0)]).dashed(Paint::TextQuiet, 1.2, 5.0),
        Outline::Line(line).stroke(Paint::Accent, 2.6),
    ];
    for &(number, _) in &coach.slips {
        layers.push(
            Outline::Line(vec![point(number - 1), point(number)]).stroke(Paint::Warning, 3.4),
        );
        layers.push(
            Outline::circle(point(number - 1), (pitch.x * 0.6).clamp(2.5, 5.0))
                .fill(Paint::Warning),
        );
    }

    let rule = Outline::Box(Rect::new(-0.75, plot.min.y, 1.5, plot.height()), Corner::SHARP);
    let knob = [Outline::circle(Vec2::ZERO, 8.0).stroke(Paint::Text, 2.6)];
    let marker =
        |name, figure, place| Node::figure(key.part(name), figure).at(place).glide(Motion::Slide);
    let place = words.with(
        "review-place",
        [("n", shown.into()), ("all", moves.into()), ("left", coach.distances[shown].into())],
    );
    let figure = |number: u32| label(number.to_string(), 13.0).quiet().right();
    let parts = [
        Node::figure(key.part("curve"), Figure::new(layers)),
        marker(
            "rule",
            Figure::new([rule.fill(Paint::Text).alpha(0.35)]),
            vec2(point(shown).x, 0.0),
        ),
        marker("knob", Figure::new(knob), point(shown)),
        label(place, 16.0)
            .bold()
            .right()
            .node(key.part("place"), heading.take_right(heading.width() * 0.56, 8.0)),
        label(words.get("review-graph"), 13.0)
            .bold()
            .quiet()
            .tracked(0.07)
            .node(key.part("name"), heading),
        figure(coach.farthest())
            .node(key.part("most"), scale.take_top(16.0, 0.0).moved(vec2(0.0, -8.0))),
        figure(0).node(key.part("least"), scale.take_bottom(16.0, 0.0)),
    ];
    let plate = Node::figure(key, panel(rect.size(), Paint::Panel)).at(rect.min).snapped();
    form.add(plate.hit_area(Rect::sized(rect.size())).children(parts));

    let slips: Vec<usize> = coach.slips.iter().map(|slip| slip.0 - 1).collect();
    let set = move |share: f32| {
        let exact = (share * span as f32).min(moves as f32);
        let away = |number: &usize| (*number as f32 - exact).abs() * pitch.x;
        let slip = slips.iter().copied().min_by(|a, b| away(a).total_cmp(&away(b)));
        jump(slip.filter(|slip| away(slip) < MAGNET).unwrap_or(exact.round() as usize))
    };
    let value = shown as f32 / span.max(1) as f32;
    let behaviour = Behaviour::Slide { value, track: plot.moved(rect.min), set: Rc::new(set) };
    form.controls.push(Control {
        remark: None,
        key,
        name: words.get("review-graph"),
        rect,
        behaviour,
        shortcut: None,
    });
}
