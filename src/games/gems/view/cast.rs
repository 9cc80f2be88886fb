//! Decides which node shows each gem during a move. The rules have already resolved the move, so
//! the gems that it clears are gone from the description, and temporary stand-ins show them.

use glam::Vec2;

use super::{GEMS, gem_key, gem_node, sites::Breaking, special_art, swap};
use crate::{
    engine::{
        scene::{Key, Motion, Property},
        timeline::{Gear, Tween},
    },
    games::gems::rules::{
        CascadeStep, Event, Travel,
        board::{Board, Gem},
        special::Special,
    },
    play::view::centre_of,
    rules::Cell,
};

const STAND_IN: Key = Key::new("stand-in");

pub struct Cast<'a> {
    events: &'a [Event],
    cleared: Vec<Gem>,
    /// The gems on the board at the point that the animation has reached.
    present: Vec<(Cell, Gem)>,
}

impl<'a> Cast<'a> {
    /// `board` is the board after the events.
    pub fn new(events: &'a [Event], board: &Board) -> Self {
        let cleared = steps(events).flat_map(CascadeStep::taken).map(|(_, gem)| gem).collect();
        let newcomers = steps(events).flat_map(|step| {
            step.forged().map(|(_, gem)| gem.id).chain(step.drops.iter().map(|it| it.gem.id))
        });
        let mut seen: Vec<u32> = newcomers.collect();
        let mut present = Vec::new();
        let swapped = swapped(events).map(|travel| (travel.to, travel.gem));
        for (cell, gem) in swapped.chain(sightings(events)).chain(board.gems()) {
            if !seen.contains(&gem.id) {
                seen.push(gem.id);
                present.push((cell, gem));
            }
        }
        Self { events, cleared, present }
    }

    pub fn key(&self, gem: Gem) -> Key {
        if self.is_cleared(gem) { gem_key(gem).within(STAND_IN) } else { gem_key(gem) }
    }

    /// Returns the keys of the special's marks on a gem that becomes special and goes in one move.
    pub fn special_parts(gem: Gem) -> [Key; 2] {
        special_art::parts(gem_key(gem)).map(|part| part.within(STAND_IN))
    }

    pub fn present(&self) -> &[(Cell, Gem)] {
        &self.present
    }

    pub fn advance(&mut self, step: &CascadeStep) {
        let travels = step.falls.iter().chain(&step.drops);
        let gone = step.taken().map(|(_, gem)| gem.id).chain(travels.clone().map(|it| it.gem.id));
        let gone: Vec<_> = gone.collect();
        self.present.extend(step.forged());
        self.present.retain(|(_, gem)| !gone.contains(&gem.id));
        self.present.extend(travels.map(|travel| (travel.to, travel.gem)));
    }

    /// Spawns the stand-ins. `shown_at` gives the gems that a drag has moved out of their cells.
    pub fn stand_ins(&self, shown_at: &[(Gem, Vec2)]) -> Gear {
        let upper = swapped(self.events).next().map(|travel| travel.gem.id);
        let stand_in = |&gem: &Gem| {
            let dragged = shown_at.iter().find(|(other, _)| other.id == gem.id);
            let first = sightings(self.events).find(|(_, other)| other.id == gem.id);
            let place = dragged.map(|&(_, place)| place).or(first.map(|(cell, _)| waiting(cell)));
            let node = gem_node(gem).at(place.unwrap_or_default()).glide(None);
            // A clearer swells over its neighbours as it winds up.
            let is_upper = upper == Some(gem.id) || gem.special == Some(Special::Clearer);
            let node = node.order(if is_upper { swap::OVER_ORDER } else { 0 });
            Gear::spawn(GEMS, node.within(STAND_IN))
        };
        let sites = steps(self.events).flat_map(breakings).map(|(_, it)| it.stand_in());
        Gear::parallel(self.cleared.iter().map(stand_in).chain(sites))
    }

    /// Slides home the gems that the last cascade left in mid-air, before their turn to fall.
    pub fn gather(&self) -> Gear {
        let is_among = |gem: Gem| move |travel: &Travel| travel.gem.id == gem.id;
        let waits_to_fall = |&&(_, gem): &&(Cell, Gem)| {
            steps(self.events).flat_map(|step| &step.falls).any(is_among(gem))
                && !swapped(self.events).any(is_among(gem))
                && !self.is_cleared(gem)
        };
        Gear::parallel(self.present.iter().filter(waits_to_fall).map(|&(cell, gem)| {
            Tween::new(gem_key(gem), Property::Position, Motion::Slide).to(centre_of(cell))
        }))
    }

    fn is_cleared(&self, gem: Gem) -> bool {
        self.cleared.iter().any(|other| other.id == gem.id)
    }
}

pub fn steps(events: &[Event]) -> impl Iterator<Item = &CascadeStep> {
    events
        .iter()
        .filter_map(|event| if let Event::Cascaded(step) = event { Some(step) } else { None })
}

/// Returns the gems that the player moved: the two of a swap, or the one of a slide.
pub fn swapped(events: &[Event]) -> impl Iterator<Item = &Travel> {
    events.iter().flat_map(|event| match event {
        Event::Swapped(pair) => pair.as_slice(),
        Event::Slid(travel) => std::slice::from_ref(travel),
        _ => &[],
    })
}

pub fn breakings(step: &CascadeStep) -> impl Iterator<Item = (Cell, Breaking)> {
    let blocker = |&(cell, fixture)| Some((cell, Breaking::blocker(cell, fixture)?));
    let leaves = step.lifted.iter().map(|&cell| (cell, Breaking::leaf(cell)));
    leaves.chain(step.broken.iter().filter_map(blocker))
}

/// Returns where a gem waits. Above the board, it is raised so that no tip shows under the frame.
pub fn waiting(cell: Cell) -> Vec2 {
    centre_of(cell) - Vec2::Y * if cell.row < 0 { 0.15 } else { 0.0 }
}

/// Returns each cell in which the events mention a gem, earliest first.
fn sightings(events: &[Event]) -> impl Iterator<Item = (Cell, Gem)> {
    let from = |travel: &Travel| (travel.from, travel.gem);
    let in_steps = steps(events).flat_map(move |step| {
        step.taken().chain(step.forged()).chain(step.falls.iter().chain(&step.drops).map(from))
    });
    swapped(events).map(from).chain(in_steps)
}
