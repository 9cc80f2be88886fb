//! The numbers and tips beside the maze, and Maze's fields in a script's `state`.

use serde_json::{Value, json};

use super::{MazeView, News, characters, trial, walls};
use crate::{
    engine::locale::Localizer,
    games::maze::rules::{
        Interlude, LIVES, Maze, POWER_WARNING, PREVIEW, SCORING_SHUT_OUTS,
        actor::{Actor, CORRIDOR_LENGTH},
        character::{Character, Mood},
        corridors::{Corridor, Corridors},
        pulse::Feature,
    },
    play::hud::{self, Gauge, Hud, Readout, Readouts, Summary, TICKS_PER_TENTH},
    rules::Ticks,
};

/// A banner waits until this many ticks of its interlude are left, so its cause is seen first.
pub const BANNER_AFTER_CATCH: Ticks = 66;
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
            News::IdleShutOut => "maze-tip-idle-shut-out",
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
            .meter(game.dot_run(), game.dots_for_top_multiplier()),
    })
}

pub fn next_shift(game: &Maze, words: &Localizer) -> Readout {
    let left = game.ticks_until_shift();
    let of_period = |ticks| hud::share(ticks, game.difficulty().shift_period);
    Readout::text(words.get("hud-next-shift"), hud::countdown(left)).gauge(Gauge::Dial {
        left: of_period(left.next_multiple_of(TICKS_PER_TENTH)),
        marked: of_period(PREVIEW),
    })
}

/// Returns the ids of the messages that name a feature and give its tip.
fn messages_of(feature: Feature) -> [&'static str; 2] {
    match feature {
        Feature::Courtyard => ["maze-courtyard", "maze-tip-clockwork"],
        Feature::Avenues => ["maze-avenues", "maze-tip-avenues"],
        Feature::Keep => ["maze-keep", "maze-tip-keep"],
        Feature::Storm => ["maze-storm", "maze-tip-storm"],
        Feature::Banquet => ["maze-banquet", "maze-tip-banquet"],
    }
}

fn numbered_name(number: u32, name: &str, words: &Localizer) -> String {
    words.with("maze-stage", [("n", number.into()), ("name", words.get(name).into())])
}

impl Readouts for MazeView {
    fn hud(&self, game: &Maze, words: &Localizer) -> Hud {
        if let Some(trial) = game.trial() {
            return trial::hud(trial, game, words);
        }
        let difficulty = game.difficulty();
        let mut readouts = vec![
            Readout::score(words.get("hud-score"), game.score()),
            Readout::text(words.get("hud-lives"), game.lives())
                .gauge(Gauge::Pips {
                    left: game.lives(),
                    of: LIVES,
                    token: Some(characters::life()),
                })
                .alarming(game.lives() <= 1),
            next_shift(game, words),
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
        let in_mode = |mode| hud::stage_in_mode(mode, game.stage(), words);
        let (subtitle, tip) = match (difficulty.arcade, difficulty.moving_walls) {
            (Some(_), Some(_)) => (in_mode("mode-clockwork"), "maze-tip-clockwork"),
            (Some(_), None) => (in_mode("mode-arcade"), "maze-tip-arcade"),
            (None, _) => (stage, "maze-tip"),
        };
        let (subtitle, tip) = match difficulty.feature.map(messages_of) {
            Some([name, tip]) => (numbered_name(game.stage(), name, words), tip),
            None => (subtitle, tip),
        };
        Hud {
            banner,
            legend: Some(walls::legend(words)),
            is_tip_urgent: remark.is_some(),
            ..Hud::new(subtitle, readouts, words.get(remark.unwrap_or(tip)))
        }
    }

    fn summary(&self, game: &Maze, words: &Localizer) -> Summary {
        if let Some(trial) = game.trial() {
            return trial::summary(trial, game, words);
        }
        let figures = vec![
            (words.get("hud-score"), words.number(game.score())),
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
            Mood::Absent => "absent",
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
            "trial": game.trial().map(trial::report),
        })
    }
}
