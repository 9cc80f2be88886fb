mod characters;
mod marks;
mod reactions;
mod walls;

use glam::Vec2;
use serde_json::{Value, json};

use self::characters::{PLAYER, enemy_key};
use super::rules::{
    Action, DOTS_PER_MULTIPLE, Event, Interlude, LIVES, Maze, POWER_WARNING, PREVIEW, Refusal,
    TOP_MULTIPLIER,
    actor::{Actor, CORRIDOR_LENGTH},
    character::{CHARACTERS, Character, Mood},
    corridors::Corridor,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node, grouped_digits},
        timeline::Gear,
        ui::Arrow,
    },
    games::maze::roles,
    play::{
        hud::{self, Gauge, Hud, Readout, Readouts, Summary, TICKS_PER_TENTH},
        solver::Solver,
        spoken::Speech,
        timekeeping::{Redraw, Timekeeping},
        tray::Tray,
        view::{AnimationQueue, BoardInput, Swipes, View, ViewContext, direction_of},
    },
    rules::{Direction, TICKS_PER_SECOND, Ticks},
};

/// The ticks left in an interlude when its banner comes: what caused it is seen first.
const BANNER_AFTER_CATCH: Ticks = 66;
const BANNER_AFTER_CLEAR: Ticks = 90;
const INTRODUCTION: Ticks = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct MazeView {
    /// Where a swipe on the board began, or last turned.
    swipe: Option<Vec2>,
    /// The enemy that has just woken, and how much longer the tip is about it.
    newcomer: Option<(Character, Ticks)>,
}

impl MazeView {
    /// A tip about what is happening now.
    fn remark(&self, game: &Maze) -> Option<&'static str> {
        Some(match (game.power().filter(|_| characters::has_prey(game)), self.newcomer) {
            (Some(power), _) if power.ticks_left <= POWER_WARNING => "maze-tip-fading",
            (Some(_), _) => "maze-tip-power",
            (_, Some((Character::Chase, _))) => "maze-tip-chase",
            (_, Some((Character::Ambush, _))) => "maze-tip-ambush",
            (_, Some((Character::Flank, _))) => "maze-tip-flank",
            (_, Some((Character::Wander, _))) => "maze-tip-wander",
            (None, None) => return None,
        })
    }
}

fn is_bound_for(way: Direction, game: &Maze) -> bool {
    let heading = game.player().is_moving().then(|| game.player().heading());
    game.remembered_turn().or(heading) == Some(way)
}

/// In `arcade`: the power while it is of use, and otherwise the multiplier.
fn advantage(game: &Maze, words: &Localizer) -> Option<Readout> {
    let arcade = game.difficulty().arcade?;
    let multiplier = format!("×{}", game.multiplier());
    Some(match game.power().filter(|_| characters::has_prey(game)) {
        Some(power) => Readout::text(words.get("hud-power"), hud::countdown(power.ticks_left))
            .note(multiplier)
            .meter(power.ticks_left.next_multiple_of(TICKS_PER_TENTH), arcade.power)
            .alarming(power.ticks_left <= POWER_WARNING),
        None => Readout::text(words.get("hud-multiplier"), multiplier)
            .meter(game.dot_run(), DOTS_PER_MULTIPLE * (TOP_MULTIPLIER - 1)),
    })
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
            BoardInput::Arrow { way, repeat: true } if is_bound_for(way, game) => {}
            BoardInput::Arrow { way, .. } => return Some(Action::Steer(way)),
            BoardInput::Down(point) => {
                self.swipe = Some(point).filter(|&point| Self::tray(game).outside().contains(point))
            }
            BoardInput::Up(_) | BoardInput::Cancel => self.swipe = None,
            BoardInput::Move(point) => {
                let stroke = point - self.swipe.filter(|start| start.distance(point) > SWIPE)?;
                self.swipe = Some(point);
                let nearest = Arrow::farthest(0.0, |way| stroke.dot(way.vector()));
                return nearest.map(|arrow| Action::Steer(direction_of(arrow)));
            }
            _ => {}
        }
        None
    }

    fn react(&mut self, events: &[Event], game: &Maze) -> Gear {
        for event in events {
            match *event {
                Event::EnemyWoke { enemy } => {
                    self.newcomer = Some((CHARACTERS[enemy], INTRODUCTION))
                }
                Event::Powered(_) | Event::Respawned => self.newcomer = None,
                _ => {}
            }
        }
        Gear::parallel(events.iter().map(|&event| reactions::reaction(event, game)))
    }

    fn refuse(&mut self, _: Action, _: Refusal, _: &Maze) -> Gear {
        Gear::NONE
    }

    fn describe(&self, game: &Maze, context: &ViewContext) -> Vec<Node> {
        let mut nodes = vec![walls::walls(game, context.between_ticks)];
        nodes.extend(marks::targets(game, context));
        nodes.extend([marks::dots(game, context), characters::player(game, context)]);
        nodes
            .extend((0..game.enemies().len()).map(|index| characters::enemy(index, game, context)));
        nodes
    }

    fn pieces(&self, game: &Maze) -> Vec<Key> {
        [PLAYER].into_iter().chain((0..game.enemies().len()).map(enemy_key)).collect()
    }
}

impl Readouts for MazeView {
    fn hud(&self, game: &Maze, words: &Localizer) -> Hud {
        let (until_shift, difficulty) = (game.ticks_until_shift(), game.difficulty());
        let of_period = |ticks| hud::share(ticks, difficulty.shift_period);
        let mut readouts = vec![
            Readout::score(words.get("hud-score"), game.score()),
            Readout::text(words.get("hud-lives"), game.lives())
                .gauge(Gauge::Pips {
                    left: game.lives(),
                    of: LIVES,
                    token: Some(characters::life()),
                })
                .alarming(game.lives() <= 1),
            Readout::text(words.get("hud-next-shift"), hud::countdown(until_shift)).gauge(
                Gauge::Dial {
                    left: of_period(until_shift.next_multiple_of(TICKS_PER_TENTH)),
                    marked: of_period(PREVIEW),
                },
            ),
        ];
        readouts.extend(advantage(game, words));
        let banner = match game.interlude() {
            Some((Interlude::Cleared, ..=BANNER_AFTER_CLEAR)) => {
                Some((words.get("stage-cleared"), words.count("stage-next", game.stage() + 1)))
            }
            Some((Interlude::Caught, ..=BANNER_AFTER_CATCH)) => {
                Some((words.get("maze-caught"), words.count("maze-lives-left", game.lives())))
            }
            _ => None,
        };
        let (stage, remark) = (words.count("stage", game.stage()), self.remark(game));
        let (subtitle, tip) = match difficulty.arcade {
            Some(_) => (format!("{} • {stage}", words.get("mode-arcade")), "maze-tip-arcade"),
            None => (stage, "maze-tip"),
        };
        Hud {
            banner,
            legend: Some(walls::legend(words)),
            is_tip_urgent: remark.is_some(),
            ..Hud::new(subtitle, readouts, words.get(remark.unwrap_or(tip)))
        }
    }

    fn summary(&self, game: &Maze, words: &Localizer) -> Summary {
        let figures = vec![
            (words.get("hud-score"), grouped_digits(game.score())),
            (words.get("hud-stage"), game.stage().to_string()),
        ];
        Summary { title: words.get("maze-over"), figures, remark: None, stars: None }
    }

    fn report(&self, game: &Maze) -> Value {
        let place = |actor: &Actor| {
            [actor.position().row, actor.position().col]
                .map(|part| f64::from(part) / f64::from(CORRIDOR_LENGTH))
        };
        let mood = |mood| match mood {
            Mood::Asleep(_) => "asleep",
            Mood::Hunting => "hunting",
            Mood::Frightened => "frightened",
        };
        json!({
            "edges": game.corridors().iter().map(|Corridor(a, b)| [a.row, a.col, b.row, b.col]).collect::<Vec<_>>(),
            "dots": game.dots().collect::<Vec<_>>(),
            "player": place(game.player()),
            "enemies": game.enemies().iter().map(place).collect::<Vec<_>>(),
            "lives": game.lives(),
            "stage": game.stage(),
            "score": game.score(),
            "lattice": [game.lattice().rows, game.lattice().cols],
            "power_dots": game.power_dots().collect::<Vec<_>>(),
            "moods": game.moods().map(mood),
            "multiplier": game.multiplier(),
        })
    }
}

impl Timekeeping for MazeView {
    fn is_timed(_: &Maze) -> bool {
        true
    }

    fn is_racing(_: &Maze) -> bool {
        true
    }

    fn redraw(&self, _: &Maze) -> Redraw {
        Redraw::EveryFrame
    }

    fn idle(&mut self, _: &Maze) -> Option<Gear> {
        self.newcomer = self.newcomer.and_then(|(who, left)| Some((who, left.checked_sub(1)?)));
        None
    }
}

impl Solver for MazeView {}

impl Speech for MazeView {}
