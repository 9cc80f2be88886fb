mod art;
mod blasts;
mod cascade;
mod drag;
mod readouts;
mod special_art;

use glam::Vec2;
use strum::IntoStaticStr;

use self::{cascade::Cascade, drag::Drag};
use super::rules::{Action, Event, Gems, Refusal, board::Gem, special::Special};
use crate::{
    engine::{
        scene::{Key, Motion, Node, Paint, PlayEventKind, Property, Sound, Transition},
        timeline::{Gear, Tween},
        ui::{self, effects},
    },
    play::{
        cursor::Cursor,
        solver::{Advice, Solver},
        timekeeping::{Redraw, Timekeeping, until_next},
        tray::Tray,
        view::{
            AnimationQueue, BOARD, BoardInput, View, ViewContext, cell_at, centre_of, effect_key,
        },
    },
    rules::{Cell, TICKS_PER_SECOND, Ticks},
};

/// The group that hides gems while they are above the tray.
pub(super) const GEMS: Key = Key::new("gems");
const IDLE_BEFORE_HINT: Ticks = 8 * TICKS_PER_SECOND;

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
    hint: Option<(Cell, Cell)>,
    idle: Ticks,
    remark: Option<Remark>,
}

/// What has just happened, which the tip is then about.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "gems-tip-")]
enum Remark {
    Reshuffled,
    Blaster,
    Bomb,
    Clearer,
    TimeUp,
    NoLine,
    NoMatch,
    NoHint,
}

impl GemsView {
    /// The gem that is being dragged, or has been clicked.
    fn held(&self) -> Option<Cell> {
        self.drag.as_ref().map(|drag| drag.from).or(self.selected)
    }

    /// Picks a gem, or swaps it with the neighbour picked before.
    fn choose(&mut self, cell: Cell, animations: &mut AnimationQueue) -> Option<Action> {
        let earlier = self.selected.take();
        if let Some(earlier) = earlier.filter(|earlier| earlier.direction_to(cell).is_some()) {
            return Some(Action::Swap(earlier, cell));
        }
        self.selected = Some(cell).filter(|_| earlier != Some(cell));
        animations.cue(if self.selected.is_some() { Sound::Select } else { Sound::Deselect });
        None
    }

    fn follow(&mut self, point: Vec2) {
        self.hovered = Some(cell_at(point));
        if let Some(drag) = &mut self.drag {
            drag.pointer = point;
            drag.has_moved |= (point + drag.grip).distance(centre_of(drag.from)) > 0.15
                || drag.target().is_some();
        }
    }

    fn release(&mut self, game: &Gems, animations: &mut AnimationQueue) -> Option<Action> {
        let drag = self.drag.take()?;
        if !drag.has_moved {
            return self.choose(drag.from, animations);
        }
        self.selected = None;
        let Some(target) = drag.target() else {
            animations.cue(Sound::Deselect);
            return None;
        };
        self.dropped = vec![
            (game.board()[drag.from], drag.position()),
            (game.board()[target], centre_of(drag.from)),
        ];
        Some(Action::Swap(drag.from, target))
    }

    fn gem(&self, cell: Cell, gem: Gem) -> Node {
        let is_held = self.held() == Some(cell);
        let node =
            gem_node(gem).attention(is_held, self.hovered == Some(cell) && self.drag.is_none());
        match &self.drag {
            Some(drag) if drag.from == cell && drag.has_moved => {
                node.at(drag.position()).scaled(1.14).order(1).glide(None).swaying(0.3)
            }
            Some(drag) if drag.from == cell => node.at(centre_of(cell)).scaled(1.14).order(1),
            Some(drag) if drag.target() == Some(cell) => node.at(centre_of(drag.from)),
            _ if self.selected == Some(cell) => node.at(centre_of(cell)).scaled(1.1),
            None if self.hovered == Some(cell) => node.at(centre_of(cell)).shine(0.12),
            _ => node.at(centre_of(cell)),
        }
    }
}

fn beckon((a, b): (Cell, Cell), game: &Gems) -> Gear {
    let lean = |(from, to)| {
        let towards = (centre_of(to) - centre_of(from)) * 0.13;
        Tween::new(gem_key(game.board()[from]), Property::Nudge, Motion::Beckon).swing(towards, 3)
    };
    Gear::parallel([(a, b), (b, a)].map(lean))
}

fn remark_on(event: &Event) -> Option<Remark> {
    match event {
        Event::Reshuffled(_) => Some(Remark::Reshuffled),
        Event::Cascaded(step) => {
            Some(match step.matches.iter().find_map(|found| found.forged?.1.special)? {
                Special::RowBlaster | Special::ColumnBlaster => Remark::Blaster,
                Special::Bomb => Remark::Bomb,
                Special::Clearer => Remark::Clearer,
            })
        }
        _ => None,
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
            BoardInput::Down(point) => {
                let from = cell_at(point);
                self.cursor.follow_pointer(from, extent);
                self.drag = extent.contains(from).then_some(Drag {
                    extent,
                    from,
                    grip: centre_of(from) - point,
                    pointer: point,
                    has_moved: false,
                });
                self.selected.take_if(|_| self.drag.is_none());
                animations.hurry = true;
            }
            BoardInput::Move(point) => self.follow(point),
            BoardInput::Up(point) => {
                self.follow(point);
                return self.release(game, animations);
            }
            BoardInput::Cancel => (self.drag, self.hovered) = (None, None),
            _ if self.drag.is_some() => {}
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, extent, animations);
                let from = self.selected.take_if(|&mut from| from != self.cursor.cell)?;
                return Some(Action::Swap(from, self.cursor.cell));
            }
            BoardInput::Activate => {
                (self.cursor.is_shown, animations.hurry) = (true, true);
                return self.choose(self.cursor.cell, animations);
            }
            BoardInput::Digit(_) | BoardInput::Erase => {}
        }
        None
    }

    fn react(&mut self, events: &[Event], game: &Gems) -> Gear {
        if let [Event::Warning { .. }] = events {
            let alarm = effects::alarm(BOARD, effect_key(), Self::tray(game).inside());
            return Gear::cue(Sound::Warn).and(alarm);
        }
        (self.hint, self.hovered, self.selected, self.drag) = (None, None, None, None);
        self.remark = events.iter().rev().find_map(remark_on);
        if events.contains(&Event::TimeUp) {
            self.remark = Some(Remark::TimeUp);
        }
        Cascade::new(events, game).gear(&std::mem::take(&mut self.dropped))
    }

    fn refuse(&mut self, Action::Swap(a, b): Action, refusal: Refusal, game: &Gems) -> Gear {
        self.dropped.clear();
        if refusal != Refusal::NoMatch {
            return Gear::NONE;
        }
        self.remark = Some(if Self::is_timed(game) { Remark::NoLine } else { Remark::NoMatch });
        let spring_back = |(from, to)| {
            let slide = Tween::new(gem_key(game.board()[from]), Property::Position, Motion::Slide);
            slide.to(centre_of(to)).gear().then(Tween::new(
                gem_key(game.board()[from]),
                Property::Position,
                Motion::Pop,
            ))
        };
        let refusal =
            PlayEventKind::Refusal.at(centre_of(a).midpoint(centre_of(b)), 0.2, Paint::Warning);
        Gear::cue(Sound::Refuse)
            .and(Gear::parallel([(a, b), (b, a)].map(spring_back)))
            .and(Gear::report(refusal))
    }

    fn describe(&self, game: &Gems, _: &ViewContext) -> Vec<Node> {
        let fade = Transition::fade(Motion::Fade);
        let hinted = self.hint.map(|(a, b)| {
            let (a, b) = (centre_of(a), centre_of(b));
            Node::figure(Key::new("hint"), ui::art::destination((a - b).abs() + 1.16))
                .at((a + b) / 2.0)
                .transition(fade)
        });
        let ring = self.selected.map(|cell| {
            Node::figure(Key::new("selection"), ui::art::selection_ring(Vec2::ONE))
                .at(centre_of(cell))
                .transition(fade)
        });
        let gems = game.board().gems().map(|(cell, gem)| self.gem(cell, gem));
        let gems = Node::group(GEMS).clipped(Self::tray(game).inside()).children(gems);
        hinted.into_iter().chain(ring).chain([gems]).chain(self.cursor.node()).collect()
    }

    fn pieces(&self, game: &Gems) -> Vec<Key> {
        game.board().gems().map(|(_, gem)| gem_key(gem)).collect()
    }
}

impl Timekeeping for GemsView {
    fn is_timed(game: &Gems) -> bool {
        game.ticks_left().is_some()
    }

    fn is_racing(game: &Gems) -> bool {
        Self::is_timed(game) && game.has_started()
    }

    fn redraw(&self, game: &Gems) -> Redraw {
        let hint = IDLE_BEFORE_HINT.checked_sub(self.idle).filter(|&left| left > 0);
        let clock = game.ticks_left().filter(|_| game.has_started());
        let second = clock.map(|left| until_next(TICKS_PER_SECOND, left));
        hint.into_iter().chain(second).min().map_or(Redraw::Never, Redraw::After)
    }

    fn idle(&mut self, game: &Gems) -> Option<Gear> {
        self.idle = self.idle.saturating_add(1);
        (self.idle == IDLE_BEFORE_HINT && self.drag.is_none())
            .then(|| Some(beckon(game.best_swap()?, game)))?
    }
}

impl Solver for GemsView {
    const HINTS_ASSIST: bool = false;

    fn advise(&mut self, game: &Gems) -> Advice<Action> {
        game.best_swap().map_or(Advice::Nothing, |(a, b)| Advice::Best(Action::Swap(a, b)))
    }

    fn show_hint(&mut self, best: Option<Action>, game: &Gems) -> Gear {
        self.hint = best.map(|Action::Swap(a, b)| (a, b));
        self.remark = self.hint.is_none().then_some(Remark::NoHint);
        self.hint
            .map_or(Gear::cue(Sound::Refuse), |pair| Gear::cue(Sound::Hint).and(beckon(pair, game)))
    }
}
