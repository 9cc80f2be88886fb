//! One series of results in the order in which they were played, against its medals.

use glam::{Vec2, vec2};

use super::series::{Point, Series, share_of};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key, Motion, Node, Outline, Paint, Property, Rect},
        timeline::{Gear, Tween},
        ui::{Label, Split, cabinet, label},
    },
    play::{
        dates, effects,
        medals::{medal_figure, metal},
        screen::page,
    },
    rules::Medal,
};

/// The height of a medal's label, in points.
const LABEL_HEIGHT: f32 = 20.0;

/// Returns the animation in which the points appear from left to right.
pub fn entrance(key: Key, series: &Series) -> Gear {
    let count = series.points.len();
    let appear = |index| effects::pop_in(key.part("point").at(index));
    let line = Tween::new(key.part("curve"), Property::Opacity, Motion::Fade).starting(0.0);
    Gear::stagger(0.3 / count.max(10) as f32, (0..count).map(appear)).and(line).in_background()
}

/// Returns `None` if there is nothing to plot.
pub fn node(key: Key, rect: Rect, series: &Series, words: &Localizer) -> Option<Node> {
    let (first, last) = series.points.first().zip(series.points.last())?;
    let mut area = Rect::sized(rect.size()).inset(22.0, 18.0);
    let mut heading = area.take_top(26.0, 18.0);
    let mut footer = area.take_bottom(18.0, 8.0);
    let scale = area.take_right(if series.targets.is_some() { 108.0 } else { 24.0 }, 8.0);
    footer.max.x = area.max.x;

    let points = &series.points;
    let goals = goals(series, words);
    let top = points.iter().map(|point| point.share).fold(1.0, f32::max) * 1.04;
    let height = |share: f32| area.max.y - area.height() * share / top;
    let mut rules = vec![across(area, area.max.y).stroke(Paint::SlipInk, 1.5)];
    let mut parts = Vec::new();
    // From gold down, each label keeps clear of the one above.
    let mut highest_free = f32::MIN;
    for (medal, share, text) in goals.into_iter().rev() {
        rules.push(across(area, height(share)).dashed(metal(medal), 1.6, 5.0));
        let y = height(share).max(highest_free);
        highest_free = y + LABEL_HEIGHT;
        let key = key.part("goal").at(medal as usize);
        let mut row = Rect::around(vec2(scale.centre().x, y), vec2(scale.width(), LABEL_HEIGHT));
        let badge = Node::figure(key, medal_figure(medal, true, 18.0));
        parts.push(badge.at(row.take_left(20.0, 6.0).centre()));
        parts.extend(text.map(|text| inked(text, 14.0).node(key.part("target"), row)));
    }
    parts.insert(0, Node::figure(key.part("rules"), Figure::new(rules)));

    let pitch = area.width() / points.len() as f32;
    let place = |(index, point): (usize, &Point)| {
        vec2(area.min.x + pitch * (index as f32 + 0.5), height(point.share))
    };
    let places: Vec<_> = points.iter().enumerate().map(place).collect();
    parts.extend(curve(key, &places, area.max.y));
    let size = (pitch * 0.9).clamp(9.0, 22.0).round();
    parts.extend(points.iter().zip(places).enumerate().map(|(index, (point, place))| {
        Node::figure(key.part("point").at(index), marker(point.result.medal, size)).at(place)
    }));
    let date = |point: &Point| inked(dates::short(point.result.date, words), 13.0);
    let count = inked(words.count("records-results", points.len() as u32), 13.0);
    let latest = page::figure_text(last.result.outcome.figure(), words);
    let latest = inked(words.with("records-latest", [("result", latest.into())]), 16.0);
    parts.extend([
        date(first).node(key.part("first"), footer.take_left(96.0, 0.0)),
        date(last).right().node(key.part("last"), footer.take_right(96.0, 0.0)),
        count.centred().node(key.part("count"), footer),
        latest.right().node(key.part("latest"), heading.take_right(170.0, 8.0)),
    ]);
    parts.push(inked(&series.name, 19.0).heavy().node(key.part("name"), heading));
    Some(cabinet::washi(key, rect).children(parts))
}

/// Returns each medal from bronze to gold, with its target as a share of gold's and as text. A
/// series of several tables has no common targets, so it gets only an unlabelled line for gold.
fn goals(series: &Series, words: &Localizer) -> Vec<(Medal, f32, Option<String>)> {
    let Some(targets) = series.targets else { return vec![(Medal::Gold, 1.0, None)] };
    let goal = |medal| {
        let target = targets.target(medal);
        let share = share_of(target, targets.target(Medal::Gold));
        let text = match targets.is_for_any_solution(medal) {
            true => words.get(targets.name_of(medal)),
            false => page::figure_text(target, words),
        };
        (medal, share, Some(text))
    };
    Medal::ALL.map(goal).into()
}

fn inked(text: impl Into<String>, size: f32) -> Label {
    label(text, size).paint(Paint::SlipInk)
}

fn across(area: Rect, y: f32) -> Outline {
    Outline::Line(vec![vec2(area.min.x, y), vec2(area.max.x, y)])
}

fn curve(key: Key, places: &[Vec2], floor: f32) -> Option<Node> {
    let [first, .., last] = *places else { return None };
    let beneath = [places, &[vec2(last.x, floor), vec2(first.x, floor)]].concat();
    let figure = Figure::new([
        Outline::Polygon(beneath).fill(Paint::SlipAccent).alpha(0.1),
        Outline::Line(places.into()).stroke(Paint::SlipAccent, 2.2),
    ]);
    Some(Node::figure(key.part("curve"), figure))
}

fn marker(medal: Option<Medal>, size: f32) -> Figure {
    let plain = || Figure::new([Outline::circle(Vec2::ZERO, size * 0.22).fill(Paint::SlipInk)]);
    medal.map_or_else(plain, |medal| medal_figure(medal, true, size))
}
