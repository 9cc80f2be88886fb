//! Shows Gems, and turns drags, clicks and keys into swaps.

mod art;
mod blasts;
mod cascade;
mod cast;
mod drag;
mod ending;
mod hints;
mod lights;
mod misses;
mod puzzle;
mod readouts;
mod rehearsal;
mod remark;
mod scoring;
mod site_art;
mod sites;
mod special_art;
mod swap;
#[cfg(test)]
mod tests;

use glam::Vec2;

use self::{
    cascade::Cascade, drag::Drag, hints::Hint, misses::Misses, remark::Remark, swap::Passing,
};
use super::rules::{
    ARCADE_TIME, Action, CLASSIC_MOVES, Event, Gems, Refusal,
    board::Gem,
    puzzle::{Setback, solver::Solutions},
};
use crate::{
    engine::{
        scene::{Key, Motion, Node, Paint, PlayEventKind, Property, Sound, Transition},
        tasks::Task,
        timeline::{Gear, Tween},
    },
    play::{
        self,
        cursor::Cursor,
        effects, hud,
        timekeeping::Timekeeping,
        tray::Tray,
        view::{
            AnimationQueue, BOARD, BoardInput, View, ViewContext, cell_at, centre_of, effect_key,
        },
    },
    rules::{Cell, Ticks},
};

/// The group that hides gems while they are above the tray.
pub(super) const GEMS: Key = Key::new("gems");
/// A held gem is drawn at this order, above the walls, cages and crates.
const HELD_ORDER: i8 = 6;

pub(super) fn gem_key(gem: Gem) -> Key {
    Key::new("gem").at(gem.id as usize)
}

pub(super) fn gem_node(gem: Gem) -> Node {
    let (key, stone) = (gem_key(gem), art::gem(gem.kind));
    let node = match gem.special {
        Some(special) => special_art::with_special(key, stone, art::paint(gem.kind), special),
        None => Node::figure(key, stone),
    };
    node.glide(Motion::Slide)
}

#[derive(Default)]
pub struct GemsView {
    cursor: Cursor,
    hovered: Option<Cell>,
    selected: Option<Cell>,
    drag: Option<Drag>,
    /// Where the drag that has just ended left its two gems.
    dropped: Vec<(Gem, Vec2)>,
    /// The id of the gem that passed over the other in the last swap.
    upper: Option<u32>,
    hint: Option<Hint>,
    /// While the coach is on, the hint is the best swap and is always shown.
    is_coached: bool,
    idle: Ticks,
    misses: Misses,
    remark: Option<Remark>,
    solutions: Task<Solutions>,
}

impl GemsView {
    /// Returns the cell of the gem that is being dragged, or has been clicked.
    fn held(&self) -> Option<Cell> {
        self.drag.as_ref().map(|drag| drag.from).or(self.selected)
    }

    /// Picks a gem, or swaps it with the neighbour picked before. A picked gem slides into a gap.
    fn choose(
        &mut self,
        cell: Cell,
        game: &Gems,
        animations: &mut AnimationQueue,
    ) -> Option<Action> {
        if !game.board().is_loose(cell) {
            let is_open =
                |from: &Cell| game.board().is_gap(cell) && from.direction_to(cell).is_some();
            let slide = self.selected.filter(is_open).map(|from| Action::Swap(from, cell));
            animations.play(self.resist(cell, game));
            return slide;
        }
        let earlier = self.selected.take();
        if let Some(earlier) = earlier.filter(|earlier| earlier.direction_to(cell).is_some()) {
            return Some(Action::Swap(earlier, cell));
        }
        self.selected = Some(cell).filter(|_| earlier != Some(cell));
        animations.cue(if self.selected.is_some() { Sound::Select } else { Sound::Deselect });
        None
    }

    /// A cage or a crate rattles, and the tip says how to be rid of it.
    fn resist(&mut self, cell: Cell, game: &Gems) -> Gear {
        let fixture = game.board().extent().contains(cell).then(|| game.board().site(cell).fixture);
        (self.selected, self.remark) = (None, fixture.flatten().and_then(Remark::on_fixture));
        let rattle = Gear::cue(Sound::Refuse).and(effects::shake(sites::key(cell), Vec2::X));
        if self.remark.is_some() { rattle } else { Gear::NONE }
    }

    /// The neighbour that a drag newly pushes aside dips under the held gem.
    fn follow(&mut self, point: Vec2, animations: &mut AnimationQueue) {
        self.hovered = Some(cell_at(point));
        let Some(drag) = &mut self.drag else { return };
        let former = drag.target();
        drag.pointer = point;
        drag.has_moved |=
            (point + drag.grip).distance(centre_of(drag.from)) > 0.15 || drag.target().is_some();
        if let Some(target) = drag.target().filter(|&target| Some(target) != former) {
            let way = centre_of(drag.from) - centre_of(target);
            let dip = drag.board.gem(target).map(|gem| Passing::Under.arc(gem_key(gem), way));
            animations.gears.extend(dip);
            animations.cue(Sound::Drag.in_column(target.col, drag.board.extent().cols));
        }
    }

    fn release(&mut self, game: &Gems, animations: &mut AnimationQueue) -> Option<Action> {
        let drag = self.drag.take()?;
        if !drag.has_moved {
            return self.choose(drag.from, game, animations);
        }
        self.selected = None;
        let Some(target) = drag.target() else {
            animations.cue(Sound::Deselect);
            return None;
        };
        self.dropped = vec![(game.board()[drag.from], drag.position())];
        self.dropped.extend(game.board().gem(target).map(|gem| (gem, centre_of(drag.from))));
        Some(Action::Swap(drag.from, target))
    }

    fn gem(&self, cell: Cell, gem: Gem) -> Node {
        let is_held = self.held() == Some(cell);
        let node =
            gem_node(gem).attention(is_held, self.hovered == Some(cell) && self.drag.is_none());
        let node = node.order(if self.upper == Some(gem.id) { swap::OVER_ORDER } else { 0 });
        match &self.drag {
            Some(drag) if drag.from == cell && drag.has_moved => {
                node.at(drag.position()).scaled(1.14).order(HELD_ORDER).glide(None).swaying(0.3)
            }
            Some(drag) if drag.from == cell => {
                node.at(centre_of(cell)).scaled(1.14).order(HELD_ORDER)
            }
            Some(drag) if drag.target() == Some(cell) => node.at(centre_of(drag.from)),
            _ if self.selected == Some(cell) => node.at(centre_of(cell)).scaled(1.1),
            None if self.hovered == Some(cell) => node.at(centre_of(cell)).shine(0.12),
            _ => node.at(centre_of(cell)),
        }
    }
}

impl View for GemsView {
    type Game = Gems;
    fn tray(game: &Gems) -> Tray {
        Tray { is_chequered: true, ..Tray::plain(game.board().extent()) }
    }

    fn begin(&mut self, game: &Gems) -> Gear {
        let pop = |(cell, gem): (Cell, Gem)| {
            effects::pop_in(gem_key(gem)).after(f32::from(cell.row + cell.col) * 0.014)
        };
        Gear::parallel(game.board().gems().map(pop))
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Gems,
        animations: &mut AnimationQueue,
    ) -> Option<Action> {
        let extent = game.board().extent();
        if !matches!(input, BoardInput::Move(_) | BoardInput::Cancel) {
            (self.idle, self.remark) = (0, None);
        }
        match input {
            _ if input.is_press() && self.misses.rest_left > 0 => {}
            BoardInput::Down(point) => {
                let from = cell_at(point);
                self.cursor.follow_pointer(from, extent);
                self.drag = game.board().is_loose(from).then_some(Drag {
                    board: *game.board(),
                    from,
                    grip: centre_of(from) - point,
                    pointer: point,
                    has_moved: false,
                });
                animations.hurry = true;
                if self.drag.is_none() {
                    return self.choose(from, game, animations);
                }
            }
            BoardInput::Move(point) => self.follow(point, animations),
            BoardInput::Up(point) => {
                self.follow(point, animations);
                return self.release(game, animations);
            }
            BoardInput::Cancel => {
                (self.drag, self.hovered) = (None, None);
                // Every tool cancels first, and Undo must not find a cascade still playing.
                animations.hurry |= game.puzzle().is_some();
            }
            _ if self.drag.is_some() => {}
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, extent, animations);
                let from = self.selected.take_if(|&mut from| from != self.cursor.cell)?;
                return Some(Action::Swap(from, self.cursor.cell));
            }
            BoardInput::Activate => {
                (self.cursor.is_shown, animations.hurry) = (true, true);
                return self.choose(self.cursor.cell, game, animations);
            }
            BoardInput::Erase => {
                self.selected.take()?;
                animations.cue(Sound::Deselect);
            }
            BoardInput::Digit(_) => {}
        }
        None
    }

    fn has_pick(&self, _: &Gems) -> bool {
        self.selected.is_some()
    }

    fn react(&mut self, events: &[Event], game: &Gems) -> Gear {
        if let [Event::Warning { .. }] = events {
            let alarm = effects::alarm(BOARD, effect_key(), Self::tray(game).inside());
            return Gear::cue(Sound::Warn).and(alarm);
        }
        (self.hint, self.hovered, self.selected, self.drag) = (None, None, None, None);
        self.remark = Remark::on_events(events);
        self.misses = Misses::default();
        self.upper = cast::swapped(events).next().map(|travel| travel.gem.id);
        let cascade = Cascade::new(events, game).gear(&std::mem::take(&mut self.dropped));
        if self.is_coached { cascade.then(self.coach_next_swap(game)) } else { cascade }
    }

    fn refuse(&mut self, action: Action, refusal: Refusal, game: &Gems) -> Gear {
        let Action::Swap(a, b) = action else { return Gear::NONE };
        let was_dragged = !std::mem::take(&mut self.dropped).is_empty();
        match refusal {
            Refusal::NoMatch => {}
            Refusal::Fixed => return self.resist(b, game),
            Refusal::Upwards | Refusal::OutOfSwaps => {
                self.remark = (refusal == Refusal::Upwards).then_some(Remark::Upwards);
                let shake = effects::shake(gem_key(game.board()[a]), Vec2::X);
                return Gear::cue(Sound::Refuse).and(shake);
            }
            Refusal::NotNeighbours | Refusal::NoWayBack | Refusal::Finished => return Gear::NONE,
        }
        if Self::is_racing(game) {
            self.misses.add();
        }
        self.remark = Some(game.moves_left().map_or(Remark::NoLine, |_| Remark::NoMatch));
        self.upper = Some(game.board()[a].id);
        let spring_back = |(passing, (from, to)): (Passing, (Cell, Cell))| {
            let (key, from, to) = (gem_key(game.board()[from]), centre_of(from), centre_of(to));
            let slide = |motion| Tween::new(key, Property::Position, motion);
            let there = if was_dragged {
                slide(Motion::Slide).to(to).gear()
            } else {
                passing.gear(key, from, to)
            };
            there.then(passing.arc(key, from - to).and(slide(Motion::Pop)))
        };
        let refusal =
            PlayEventKind::Refusal.at(centre_of(a).midpoint(centre_of(b)), 0.2, Paint::Warning);
        Gear::cue(Sound::Refuse)
            .and(Gear::parallel(Passing::PAIR.into_iter().zip([(a, b), (b, a)]).map(spring_back)))
            .and(Gear::report(refusal))
    }

    fn describe(&self, game: &Gems, _: &ViewContext) -> Vec<Node> {
        let fade = Transition::fade(Motion::Fade);
        let ring = self.selected.map(|cell| {
            Node::figure(Key::new("selection"), play::art::selection_ring(Vec2::ONE))
                .at(centre_of(cell))
                .transition(fade)
        });
        let gems = game.board().gems().map(|(cell, gem)| self.gem(cell, gem));
        let gems = Node::group(GEMS).clipped(Self::tray(game).inside()).children(gems);
        let is_stopped = self.misses.rest_left > 0 || game.setback() == Some(Setback::OutOfSwaps);
        let gems = gems.opacity(if is_stopped { 0.5 } else { 1.0 }).glide(Motion::Fade);
        let gems = gems.children(sites::fixtures(game.board(), Self::tray(game)));
        let beneath = [sites::floor(game.board())].into_iter().chain(self.hint.map(Hint::node));
        let marks = ring.into_iter().chain(puzzle::marks(game));
        let cursor = self.cursor.node().filter(|_| !game.board().is_bare());
        beneath.chain(marks).chain([gems]).chain(cursor).collect()
    }

    fn rehearsal(game: &Gems) -> Gear {
        rehearsal::every_effect(Self::tray(game))
    }

    /// It rises as the moves or the time run out. Zen has neither, and stays calm, and a puzzle
    /// rises only halfway.
    fn intensity(&self, game: &Gems) -> f32 {
        if let Some(puzzle) = game.puzzle() {
            return 0.5 * (1.0 - hud::share(puzzle.swaps_left(), puzzle.swaps));
        }
        let moves = game.stage().map_or(CLASSIC_MOVES, |stage| stage.moves);
        let of_moves = |left| (1.0 - left as f32 / moves as f32).max(0.0).powf(1.5);
        let of_time = game.ticks_left().map(|left| play::intensity::of_clock(left, ARCADE_TIME));
        game.moves_left().map(of_moves).or(of_time).unwrap_or(0.0)
    }

    fn pieces(&self, game: &Gems) -> Vec<Key> {
        game.board().gems().map(|(_, gem)| gem_key(gem)).collect()
    }
}
