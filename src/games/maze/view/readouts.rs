//! The numbers and tips beside the maze, and Maze's fields in a script's `state`.

use serde_json::{Value, json};

use super::{MazeView, News, characters, walls};
use crate::{
    engine::{locale::Localizer, scene::grouped_digits},
    games::maze::rules::{
        DOTS_PER_MULTIPLE, Interlude, LIVES, Maze, POWER_WARNING, PREVIEW, SCORING_SHUT_OUTS,
        TOP_MULTIPLIER,
        actor::{Actor, CORRIDOR_LENGTH},
        character::{Character, Mood},
        corridors::{Corridor, Corridors},
    },
    play::hud::{self, Gauge, Hud, Readout, Readouts, Summary, TICKS_PER_TENTH},
    rules::Ticks,
};

/// A banner waits until this many ticks of its interlude are left, so its cause is seen first.
const BANNER_AFTER_CATCH: Ticks = 66;
const BANNER_AFTER_CLEAR: Ticks = 90;

impl MazeView {
    /// Returns the id of a tip about what is happening now, or `None` if the usual tip will do.
    fn remark(&self, game: &Maze) -> Option<&'static str> {
        if let Some(power) = game.power().filter(|_| characters::has_prey(game)) {
            let is_fading = power.ticks_left <= POWER_WARNING;
            return Some(if is_fading { "maze-tip-fading" } else { "maze-tip-power" });
        }
        Some(match self.news?.0 {
            News::Woke(Character::Chase) => "maze-tip-chase",
            News::Woke(Character::Ambush) => "maze-tip-ambush",
            News::Woke(Character::Flank) => "maze-tip-flank",
            News::Woke(Character::Wander) => "maze-tip-wander",
            News::ShutOut if game.shut_outs() < SCORING_SHUT_OUTS => "maze-tip-shut-out",
            News::ShutOut => "maze-tip-last-shut-out",
        })
    }
}

/// Outside `original`, shows the power's time while there is prey, and else the multiplier.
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
        let in_mode = |mode| format!("{} • {stage}", words.get(mode));
        let (subtitle, tip) = match (difficulty.arcade, difficulty.moving_walls) {
            (Some(_), Some(_)) => (in_mode("mode-clockwork"), "maze-tip-clockwork"),
            (Some(_), None) => (in_mode("mode-arcade"), "maze-tip-arcade"),
            (None, _) => (stage.clone(), "maze-tip"),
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
        Summary { title: words.get("maze-over"), figures, remark: None }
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
            Mood::Dazed(_) => "dazed",
        };
        let edges = |these: Corridors, but: Corridors| {
            let ends = |Corridor(a, b)| [a.row, a.col, b.row, b.col];
            Vec::from_iter(these.iter().filter(|&it| !but.contains(it)).map(ends))
        };
        let now = game.corridors();
        let planned = game.planned_corridors().unwrap_or(now);
        json!({
            "edges": edges(now, Corridors::default()),
            "closing": edges(now, planned),
            "opening": edges(planned, now),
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
            "shut_outs": game.shut_outs(),
        })
    }
}
