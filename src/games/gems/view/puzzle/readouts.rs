//! What is written beside a puzzle, and after it.

use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key, Node},
    },
    games::gems::{
        rules::{
            Gems,
            board::Board,
            goal::Target,
            puzzle::{Puzzle, Setback},
            special::Special,
        },
        view::{GemsView, Remark, art, site_art, special_art},
    },
    play::hud::{self, Hud, PieceNote, Readout, Summary},
};

pub fn hud(view: &GemsView, game: &Gems, puzzle: &Puzzle, words: &Localizer) -> Hud {
    let (left, wrong_turns, setback) = (puzzle.swaps_left(), puzzle.wrong_turns(), game.setback());
    let readouts = vec![
        Readout::text(words.get("hud-moves-left"), left)
            .pips(left, puzzle.swaps)
            .alarming(setback == Some(Setback::OutOfSwaps)),
        Readout::text(words.get("hud-wrong-turns"), wrong_turns)
            .note((wrong_turns > 0).then(|| words.count("gems-adds", wrong_turns))),
    ];
    let remark = match view.remark {
        Some(Remark::Astray(swaps)) => Some(words.count("gems-tip-astray", swaps)),
        Some(remark) => Some(words.get(remark.into())),
        None => setback.map(|setback| words.get(message_on(setback))),
    };
    let (subtitle, idea) = match puzzle.level {
        Some(level) => {
            let name = words.get(&level.name_message());
            let title = [("n", level.number.into()), ("name", name.into())];
            let idea = words.get(&format!("{}-idea", level.name_message()));
            (words.with("gems-puzzle-title", title), idea)
        }
        None => (String::new(), words.count("gems-tip-puzzle", puzzle.swaps)),
    };
    Hud {
        is_tip_urgent: remark.is_some(),
        piece_notes: notes(&puzzle.opening, words),
        ..Hud::new(subtitle, readouts, remark.unwrap_or(idea))
    }
}

fn message_on(setback: Setback) -> &'static str {
    match setback {
        Setback::OutOfSwaps => "gems-tip-out-of-swaps",
        Setback::Stranded(_) => "gems-tip-stranded",
        Setback::NothingMoves => "gems-tip-nothing-moves",
    }
}

/// Explains the slide, and whatever the board has besides plain gems.
fn notes(opening: &Board, words: &Localizer) -> Vec<PieceNote> {
    let key = |nth| Key::new("puzzle-note").at(nth);
    let figure = |nth, figure: &Figure| Node::figure(key(nth), figure.clone());
    let has = |target: Target| target.count_on(opening) > 0;
    let has_blaster = opening.gems().any(|(_, gem)| gem.special.is_some());
    let blaster =
        special_art::with_special(key(1), art::gem(4), art::paint(4), Special::RowBlaster);
    let notes = [
        (true, figure(0, &art::gem(5)), "gems-slide", "gems-slide-note"),
        (has_blaster, blaster, "gems-set-blaster", "gems-blaster-note"),
        (has(Target::Cages), figure(2, &site_art::CAGE), "gems-goal-cages", "gems-cage-note"),
        (has(Target::Crates), figure(3, &site_art::CRATE), "gems-goal-crates", "gems-crate-note"),
    ];
    let note = |(is_wanted, picture, name, effect): (bool, Node, &str, &str)| {
        is_wanted.then(|| PieceNote { picture, name: words.get(name), effect: words.get(effect) })
    };
    notes.into_iter().filter_map(note).collect()
}

pub fn summary(puzzle: &Puzzle, words: &Localizer) -> Summary {
    Summary {
        title: words.get("gems-cleared"),
        figures: hud::moves_and_time(puzzle.moves(), puzzle.clock, words),
        remark: Some(words.count("gems-wrong-turns", puzzle.wrong_turns())),
    }
}
