//! Shows Maze. Whatever has a beginning and an end, such as a wall that rises, is a gear. The rules
//! place the characters tick by tick, so they are no tweens: they are drawn between two ticks.

mod characters;
mod ghost;
mod hero;
mod lights;
mod marks;
mod pulse;
mod reactions;
mod readouts;
mod refusal;
mod shadows;
#[cfg(test)]
mod tests;
mod trial;
mod walls;

use glam::Vec2;

use self::{
    characters::{PLAYER, enemy_key},
    refusal::RefusalWatch,
};
use super::rules::{
    Action, Event, Maze, Refusal, SCORING_SHUT_OUTS,
    character::{CHARACTERS, Character},
    trial::TIME_LIMIT,
};
use crate::{
    engine::{
        scene::{Key, Memo, Node},
        timeline::Gear,
        ui::Arrow,
    },
    games::maze::roles,
    play::{
        intensity,
        solver::Solver,
        spoken::Speech,
        timekeeping::{Redraw, Timekeeping},
        tray::Tray,
        view::{AnimationQueue, BoardInput, Swipes, View, ViewContext, direction_of},
    },
    rules::{Direction, TICKS_PER_SECOND, Ticks},
};

/// How long a tip about a recent event is shown.
const NEWS: Ticks = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct MazeView {
    /// Where a swipe on the board began, or last turned.
    swipe: Option<Vec2>,
    /// The recent event that the tip is about, and how much longer that tip is shown.
    news: Option<(News, Ticks)>,
    refusals: RefusalWatch,
    /// The board is described for every frame, but most of its nodes seldom change.
    walls: Memo<walls::Plan>,
    dots: Memo<marks::PlainDots>,
}

#[derive(Clone, Copy)]
enum News {
    Woke(Character),
    ShutOut,
    /// An enemy was shut out while the player stood still, which scores nothing.
    IdleShutOut,
}

impl MazeView {
    fn steer(&mut self, way: Direction) -> Action {
        self.refusals.forget();
        Action::Steer(way)
    }

    fn refused_turn(&mut self, game: &Maze) -> Option<Gear> {
        self.refusals.look(game).map(|way| reactions::bump(way, game))
    }
}

impl View for MazeView {
    type Game = Maze;
    const SWIPES: Swipes = Swipes::Steer;

    fn tray(game: &Maze) -> Tray {
        Tray { floor: roles::FLOOR, ..Tray::plain(game.lattice()) }
    }

    fn begin(&mut self, game: &Maze) -> Gear {
        reactions::entrance(game)
    }

    fn input(&mut self, input: BoardInput, game: &Maze, _: &mut AnimationQueue) -> Option<Action> {
        const SWIPE: f32 = 0.45;
        match input {
            // A held key would otherwise fill the replay with thirty steps a second.
            BoardInput::Arrow { way, repeat: true } if game.is_bound_for(way) => {}
            BoardInput::Arrow { way, .. } => return Some(self.steer(way)),
            BoardInput::Down(point) => {
                self.swipe = Some(point).filter(|&point| Self::tray(game).outside().contains(point))
            }
            BoardInput::Up(_) | BoardInput::Cancel => self.swipe = None,
            BoardInput::Move(point) => {
                let stroke = point - self.swipe.filter(|start| start.distance(point) > SWIPE)?;
                self.swipe = Some(point);
                let nearest = Arrow::farthest(0.0, |way| stroke.dot(way.vector()));
                return nearest.map(|arrow| self.steer(direction_of(arrow)));
            }
            _ => {}
        }
        None
    }

    fn react(&mut self, events: &[Event], game: &Maze) -> Gear {
        // A trial's tip is always its idea.
        for event in events.iter().filter(|_| game.trial().is_none()) {
            match *event {
                Event::EnemyWoke { enemy } => {
                    self.news = Some((News::Woke(CHARACTERS[enemy]), NEWS))
                }
                Event::ShutOut { points: 0, .. } if game.shut_outs() < SCORING_SHUT_OUTS => {
                    self.news = Some((News::IdleShutOut, NEWS))
                }
                Event::ShutOut { .. } => self.news = Some((News::ShutOut, NEWS)),
                Event::Powered(_) | Event::Respawned => self.news = None,
                _ => {}
            }
        }
        let reactions = events.iter().map(|&event| reactions::reaction(event, game));
        Gear::parallel(reactions.chain(self.refused_turn(game)))
    }

    fn refuse(&mut self, _: Action, _: Refusal, _: &Maze) -> Gear {
        Gear::NONE
    }

    fn describe(&self, game: &Maze, context: &ViewContext) -> Vec<Node> {
        let mut nodes = vec![walls::walls(game, &self.walls).shine(0.14 * pulse::share(game))];
        nodes.extend(lights::lights(game, context));
        nodes.extend(pulse::glow(game, context));
        nodes.extend(marks::targets(game, context));
        nodes.extend([marks::dots(game, context, &self.dots), characters::player(game, context)]);
        nodes
            .extend((0..game.enemies().len()).map(|index| characters::enemy(index, game, context)));
        nodes
    }

    /// It rises as a hunter comes near, and is at its height while the player is the hunter. It
    /// also follows the multiplier in `clockwork`, and the clock in a trial.
    fn intensity(&self, game: &Maze) -> f32 {
        /// A hunter that is this many corridors away is no threat yet.
        const SAFE: f32 = 4.0;
        let of_clock =
            game.trial().map_or(0.0, |it| intensity::of_clock(it.ticks_left, TIME_LIMIT));
        let least = of_clock.max(pulse::intensity(game));
        if game.interlude().is_some() {
            return if characters::is_caught(game) { of_clock } else { least };
        } else if game.power().is_some() && characters::has_prey(game) {
            return 1.0;
        }
        let corridors = characters::nearest_hunter(game).unwrap_or(SAFE);
        least.max(0.2 + 0.8 * (1.0 - corridors / SAFE).max(0.0))
    }

    fn ghost(game: &Maze, context: &ViewContext) -> Option<Node> {
        Some(ghost::node(game, context))
    }

    fn pieces(&self, game: &Maze) -> Vec<Key> {
        [PLAYER].into_iter().chain((0..game.enemies().len()).map(enemy_key)).collect()
    }
}

impl Timekeeping for MazeView {
    fn is_timed(_: &Maze) -> bool {
        true
    }

    fn is_racing(_: &Maze) -> bool {
        true
    }

    fn waits_for_first_move(game: &Maze) -> bool {
        game.trial().is_some()
    }

    fn redraw(&self, _: &Maze) -> Redraw {
        Redraw::EveryFrame
    }

    fn idle(&mut self, game: &Maze) -> Option<Gear> {
        self.news = self.news.and_then(|(news, left)| Some((news, left.checked_sub(1)?)));
        self.refused_turn(game)
    }
}

impl Solver for MazeView {}

impl Speech for MazeView {}
