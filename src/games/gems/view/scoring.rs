//! Keeps the shown score and goals in step with the animation, and pops up the points.

use glam::{Vec2, vec2};

use super::cast::steps;
use crate::{
    engine::{
        scene::{Figure, Key, Motion, Node, Paint, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::rules::{CascadeStep, Event, Gems, goal::Goal},
    play::{
        effects,
        hud::COUNTER,
        tally::TallyKeys,
        tray::Tray,
        view::{BOARD, effect_key},
    },
};

pub struct Scoring {
    tray: Tray,
    score: u32,
    goals: Vec<Goal>,
}

impl Scoring {
    /// Works back from `game` to the score and goals as they were before the events.
    pub fn before(events: &[Event], game: &Gems, tray: Tray) -> Self {
        let points = events.iter().map(|event| match event {
            Event::Cascaded(step) => step.points(),
            Event::Finale { points, .. } => *points,
            _ => 0,
        });
        let earlier = |&goal: &Goal| Goal {
            got: goal.got - steps(events).map(|step| goal.target.met_by(step)).sum::<u32>(),
            ..goal
        };
        let goals = game.goals().iter().map(earlier).collect();
        Self { tray, score: game.score().saturating_sub(points.sum()), goals }
    }

    /// The counter takes `seconds` to follow, so that it never runs ahead of what earns the points.
    pub fn add(&mut self, points: u32, seconds: f32) -> Gear {
        const LEG: f32 = 0.25;
        let legs = (seconds / LEG).floor().max(1.0);
        let from = self.score as f32;
        self.score = self.score.saturating_add(points);
        let leg = |leg: u8| {
            let reading = from + points as f32 * f32::from(leg) / legs;
            Tween::new(COUNTER, Property::Value, Motion::Count).to(reading).stretched(0.55)
        };
        Gear::stagger(LEG, (1..=legs as u8).map(leg))
    }

    pub fn count_goals(&mut self, step: &CascadeStep) -> Gear {
        let count = |(index, goal): (usize, &mut Goal)| {
            let earlier = goal.left();
            goal.got += goal.target.met_by(step);
            let met = (goal.left() == 0).then(|| Gear::cue(Sound::Sum.raised(4)));
            (goal.left() < earlier).then(|| {
                TallyKeys::at(index).count_down(goal.left(), goal.of).and(Gear::parallel(met))
            })
        };
        Gear::parallel(self.goals.iter_mut().enumerate().filter_map(count))
    }

    /// Pops up one number for all that a step scores. The next step waits for it, and a press
    /// hurries it away, so it never lies over another pop-up or over a board at rest.
    pub fn pop_up(&self, at: Vec2, points: u32) -> Gear {
        let (key, text, inside) = (effect_key(), format!("+{points}"), self.tray.inside());
        let size = if points >= 300 { 1.0 } else { 0.78 };
        let height = digit_height(self.tray) * size;
        let margin = vec2(0.33 * height * text.len() as f32, height);
        let at = at.max(inside.min + margin).min(inside.max - margin);
        let node = number(key, &text, self.tray).scaled(size);
        // The pop-up sets the pace of a cascade, so it lasts as long in every theme.
        let float = |property| Tween::new(key, property, Motion::Float).lasting(0.9);
        let rise = float(Property::Nudge).to(vec2(0.0, -0.15)).stretched(0.5);
        let linger = float(Property::Opacity).to(1.0).stretched(0.38).gear();
        let fade = float(Property::Opacity).to(0.0).stretched(0.12);
        Gear::spawn(BOARD, node.at(at).order(i8::MAX))
            .then(effects::pop_in(key).and(rise).and(linger.then(fade)))
            .then(Gear::Despawn(key))
    }
}

fn digit_height(tray: Tray) -> f32 {
    0.29 + 0.032 * tray.inside().width()
}

/// Sets a number from one figure for each character, so that no score needs a new picture.
pub fn number(key: Key, text: &str, tray: Tray) -> Node {
    let height = digit_height(tray);
    let width = height * 0.64;
    let left = -width * text.len() as f32 / 2.0;
    let mut number = Node::group(key);
    for (index, character) in text.chars().enumerate() {
        let at = vec2(left + width * (index as f32 + 0.5), 0.0);
        // The edges are drawn first, so that none cuts into the next digit.
        let layers = effects::caption(&character.to_string(), height, Paint::Spark);
        number = number.children(layers.into_iter().zip(0_i8..).map(|(layer, order)| {
            Node::figure(key.at(index).at(order as usize), Figure::new([layer])).at(at).order(order)
        }));
    }
    number
}
