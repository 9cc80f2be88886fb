//! What is shown beside a trial: its name and idea, its aim and how that stands, and the clock.

use serde_json::{Value, json};

use super::{
    characters,
    readouts::{BANNER_AFTER_CATCH, next_shift},
    walls,
};
use crate::{
    engine::locale::Localizer,
    games::maze::{
        menu::trial_name,
        rules::{
            Interlude, Maze, POWER_WARNING,
            trial::{Miss, TIME_LIMIT, TIME_WARNING, Trial, design::Aim},
        },
    },
    play::hud::{self, Gauge, Hud, Readout, Summary},
    rules::TICKS_PER_SECOND,
};

/// Returns the aim's name in a script's `state`, which is also part of its messages' ids.
fn name_of(aim: Aim) -> &'static str {
    match aim {
        Aim::Dots => "dots",
        Aim::Unbroken => "unbroken",
        Aim::ShutOut(_) => "shut-out",
        Aim::ShutOutAtOnce(_) => "at-once",
        Aim::Catch(_) => "catch",
    }
}

fn aim_name(trial: &Trial, words: &Localizer) -> String {
    words.get(&format!("hud-aim-{}", name_of(trial.design.aim)))
}

fn tally(done: u32, trial: &Trial) -> String {
    format!("{} / {}", done.min(trial.design.needed()), trial.design.needed())
}

/// Where enemies must be shut out at once, this counts those that a shift would shut out now.
fn progress(trial: &Trial, game: &Maze, words: &Localizer) -> Readout {
    let (aim, of) = (trial.design.aim, trial.design.needed());
    let done = match aim {
        Aim::ShutOutAtOnce(_) if !trial.is_won() => game.barriers().iter().flatten().count() as u32,
        _ => trial.done,
    };
    let readout = Readout::text(aim_name(trial, words), tally(done, trial));
    if matches!(aim, Aim::Dots | Aim::Unbroken) {
        return readout.meter(done, of);
    }
    let token = Some(characters::enemy_icon(matches!(aim, Aim::Catch(_))));
    let power = game.power().filter(|_| !trial.is_won()).map(|power| power.ticks_left);
    readout
        .gauge(Gauge::Pips { left: done.min(of), of, token })
        .note(power.map(hud::countdown))
        .alarming(power.is_some_and(|left| left <= POWER_WARNING))
}

pub fn hud(trial: &Trial, game: &Maze, words: &Localizer) -> Hud {
    let shown = trial.ticks_left.next_multiple_of(TICKS_PER_SECOND);
    let readouts = vec![
        Readout::score(words.get("hud-score"), game.score()),
        progress(trial, game, words),
        next_shift(game, words),
        Readout::text(words.get("hud-time"), hud::minutes_and_seconds(shown))
            .meter(shown, TIME_LIMIT)
            .alarming(trial.ticks_left <= TIME_WARNING && !trial.is_won()),
    ];
    let failure = match game.interlude().filter(|_| trial.ticks_left > 0) {
        Some((Interlude::Caught, ..=BANNER_AFTER_CATCH)) => Some("maze-caught"),
        Some((Interlude::Missed(Miss::BareJunction), _)) => Some("maze-run-broken"),
        Some((Interlude::Missed(Miss::WalledOff), _)) => Some("maze-walled-off"),
        Some((Interlude::Missed(Miss::PowerSpent), _)) => Some("maze-power-spent"),
        _ => None,
    };
    let (title, tip) = match (trial.level.map(trial_name), trial.design.aim) {
        (Some(name), _) => (words.get(&name), words.get(&format!("{name}-idea"))),
        (None, Aim::ShutOut(count)) => (String::new(), words.count("maze-aim-shut-out", count)),
        // The generator's only other aim is to eat every dot.
        (None, _) => (String::new(), words.get("maze-aim-dots")),
    };
    Hud {
        banner: failure.map(|title| (words.get(title), words.get("maze-try-again"))),
        legend: Some(walls::legend(words)),
        is_tip_urgent: trial.is_waiting,
        ..Hud::new(title, readouts, tip)
    }
}

pub fn summary(trial: &Trial, game: &Maze, words: &Localizer) -> Summary {
    let (title, figures) = if trial.is_won() {
        let score = (words.get("hud-score"), words.number(game.score()));
        ("stage-cleared", vec![score, (words.get("hud-time"), hud::stopwatch(trial.ticks_spent()))])
    } else {
        ("time-up", vec![(aim_name(trial, words), tally(trial.done, trial))])
    };
    Summary { title: words.get(title), figures, remark: None }
}

pub fn report(trial: &Trial) -> Value {
    json!({
        "level": trial.level.map(|level| level.0),
        "aim": name_of(trial.design.aim),
        "done": trial.done,
        "needed": trial.design.needed(),
        "seconds_left": f64::from(trial.ticks_left) / f64::from(TICKS_PER_SECOND),
    })
}
