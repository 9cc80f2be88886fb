//! What is written beside Ten's board, and after a run.

use serde_json::{Value, json};

use super::{BANNER, Remark, TenView, art, whole_clock};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node},
    },
    games::ten::rules::{
        Action, Mode, TARGET, Ten, Tile, WARNING,
        puzzle::Puzzle,
        rush::{self, CHAIN_WINDOW},
    },
    play::{
        hud::{self, Gauge, Hud, PieceNote, Readout, Readouts, Summary, TICKS_PER_TENTH},
        tool::Tool,
    },
    rules::{Cell, TICKS_PER_SECOND},
};

/// Shows the tiles that are picked, or for a moment those that have just made ten.
fn sum(view: &TenView, game: &Ten, words: &Localizer) -> Readout {
    let tiles = view.made.as_ref().map_or(game.picked(), |(tiles, _)| tiles);
    let total: u8 = tiles.iter().map(|tile| tile.value).sum();
    let terms = Vec::from_iter(tiles.iter().map(|tile| tile.value.to_string()));
    let text = match (terms.len(), total == TARGET) {
        (1..=3, false) => terms.join(" + "),
        (1..=3, true) => format!("{} = {total}", terms.join(" + ")),
        (4..=5, false) => terms.join("+"),
        (4..=5, true) => format!("{}={total}", terms.join("+")),
        _ => total.to_string(),
    };
    let note = match TARGET - total {
        0 => words.get("ten-made"),
        lacking => words.count("ten-to-go", lacking.into()),
    };
    let terms = tiles.iter().map(|tile| (tile.value.into(), art::paint(tile.value)));
    Readout::text(words.get("hud-sum"), text)
        .note(note)
        .gauge(Gauge::Beads { terms: terms.collect(), of: TARGET.into() })
}

fn readouts(view: &TenView, game: &Ten, words: &Localizer) -> Vec<Readout> {
    let (left, chain, is_rush) = (game.ticks_left(), game.chain(), game.mode() == Mode::Rush);
    let time = game.has_clock().then(|| {
        Readout::text(words.get("hud-time"), hud::countdown(left))
            .incense(left.next_multiple_of(TICKS_PER_TENTH), whole_clock(game))
            .alarming(left <= WARNING)
    });
    let chain = is_rush.then(|| {
        Readout::text(words.get("hud-chain"), format!("×{}", chain.length.max(1)))
            .meter(chain.ticks_left.next_multiple_of(TICKS_PER_TENTH), CHAIN_WINDOW)
    });
    let count = match game.puzzle().zip(game.moves()) {
        Some((puzzle, moves)) => Readout::count(words.get("hud-moves"), moves)
            .note(words.count("best-possible", puzzle.opening.par())),
        None => Readout::score(words.get("hud-score"), game.score()),
    };
    let wrong_turns =
        game.wrong_turns().map(|turns| Readout::text(words.get("hud-wrong-turns"), turns));
    [Some(sum(view, game, words)), time, Some(count), wrong_turns, chain]
        .into_iter()
        .flatten()
        .collect()
}

fn subtitle(game: &Ten, words: &Localizer) -> String {
    let in_mode = |mode| hud::stage_in_mode(mode, game.stage(), words);
    match (game.mode(), game.puzzle().and_then(|puzzle| puzzle.level)) {
        (Mode::Original, _) => words.count("stage", game.stage()),
        (Mode::Rush, _) => in_mode("mode-rush"),
        (Mode::Zen, _) => in_mode("mode-zen"),
        (Mode::Puzzle, Some(level)) => words.count("ten-puzzle", level.number()),
        (Mode::Puzzle, None) => String::new(),
    }
}

fn name_message(game: &Ten) -> Option<String> {
    game.puzzle()?.level?.name_message()
}

/// Says what a flip tile does, if the puzzle began with one.
fn flip_note(game: &Ten, words: &Localizer) -> Option<PieceNote> {
    let opening = game.puzzle()?.opening;
    let (digit, back) =
        opening.tiles().find_map(|(at, digit)| Some((digit, opening.back_at(at)?)))?;
    let [face, _] = art::flip_faces(digit, back);
    Some(PieceNote {
        picture: Node::figure(Key::new("flip-note"), face),
        name: words.get("ten-flip"),
        effect: words.get("ten-flip-effect"),
    })
}

fn usual_tip(game: &Ten, words: &Localizer) -> String {
    if let Some(name) = name_message(game) {
        return words.get(&format!("{name}-idea"));
    }
    let unopened = game.puzzle().and_then(|puzzle| puzzle.level).filter(|_| game.score() == 0);
    if let Some(level) = unopened.filter(|it| it.winning_openings < it.openings) {
        let counts = [("n", level.winning_openings.into()), ("all", level.openings.into())];
        return words.with("ten-tip-openings", counts);
    }
    words.get(match game.mode() {
        Mode::Puzzle if game.board().has_flip_tiles() => "ten-tip-flip",
        Mode::Puzzle => "ten-tip-puzzle",
        Mode::Zen => "ten-tip-zen",
        _ if !game.has_started() => "ten-tip-start",
        _ if game.pays_only_pairs() => "ten-tip-pairs-only",
        Mode::Rush if rush::drift_period(game.stage()).is_some() => "ten-tip-drift",
        _ if game.has_rising_pressure() => "ten-tip-rush",
        Mode::Rush | Mode::Original => "ten-tip",
    })
}

fn solved(game: &Ten, puzzle: &Puzzle, moves: u32, words: &Localizer) -> Summary {
    Summary {
        title: words.get("ten-emptied"),
        figures: hud::moves_and_time(moves, puzzle.clock, words),
        remark: game.wrong_turns().map(|turns| words.count("ten-wrong-turns", turns)),
    }
}

impl Readouts for TenView {
    fn hud(&self, game: &Ten, words: &Localizer) -> Hud {
        let remark = match self.remark {
            _ if self.typing.is_paused() => Some(words.get("ten-tip-typing")),
            Some(Remark::Astray(groups)) => Some(words.count("ten-tip-astray", groups)),
            Some(Remark::Rescued) if game.pays_only_pairs() => {
                Some(words.get("ten-tip-pairs-only"))
            }
            Some(remark) => Some(words.get(remark.into())),
            None => is_stuck(game).then(|| words.get("ten-tip-stuck")),
        };
        let detail = if game.has_clock() { "clock-stopped" } else { "ten-cleared-zen" };
        let has_banner = game.interlude().is_some_and(|left| left <= BANNER);
        Hud {
            title: name_message(game).map(|name| words.get(&name)),
            piece_notes: flip_note(game, words).into_iter().collect(),
            is_tip_urgent: remark.is_some(),
            banner: has_banner.then(|| (words.get("stage-cleared"), words.get(detail))),
            ..Hud::new(
                subtitle(game, words),
                readouts(self, game, words),
                remark.unwrap_or_else(|| usual_tip(game, words)),
            )
        }
    }

    fn summary(&self, game: &Ten, words: &Localizer) -> Summary {
        if let Some((puzzle, moves)) = game.puzzle().zip(game.moves()) {
            return solved(game, puzzle, moves, words);
        }
        let figures = vec![
            (words.get("hud-score"), words.number(game.score())),
            (words.get("hud-stage"), game.stage().to_string()),
        ];
        Summary { title: words.get("time-up"), figures, remark: None }
    }

    fn tools(game: &Ten) -> &'static [Tool] {
        use Tool::*;
        match (game.puzzle(), game.wrong_turns()) {
            (None, _) => &[Restart],
            (Some(_), Some(_)) => &[Undo, Redo, Hint, Coach, StartOver],
            (Some(_), None) => &[Undo, Redo, Hint, Coach, Restart],
        }
    }

    fn tool_action(tool: Tool) -> Option<Action> {
        (tool == Tool::StartOver).then_some(Action::Restart)
    }

    fn report(&self, game: &Ten) -> Value {
        let (extent, puzzle) = (game.extent(), game.puzzle());
        let row = |row| {
            (0..extent.cols)
                .map(|col| game.tile_at(Cell::new(row, col)).map_or(0, |tile| tile.value))
                .collect::<Vec<_>>()
        };
        let seconds = f64::from(game.ticks_left()) / f64::from(TICKS_PER_SECOND);
        let hint = Vec::from_iter(self.hint.cells());
        let flip = |tile: &Tile| Some(json!({ "cell": tile.cell, "back": tile.back? }));
        json!({
            "board": (0..extent.rows).map(row).collect::<Vec<_>>(),
            "flip_tiles": Vec::from_iter(game.tiles().iter().filter_map(flip)),
            "picked": game.picked().iter().map(|tile| tile.cell).collect::<Vec<_>>(),
            "score": game.score(),
            "stage": game.stage(),
            "seconds_left": game.has_clock().then_some(seconds),
            "chain": game.chain().length,
            "cursor": self.cursor.cell,
            "level": puzzle.and_then(|it| it.level).map(|level| level.number().to_string()),
            "moves": game.moves(),
            "wrong_turns": game.wrong_turns(),
            "par": puzzle.map(|it| it.opening.par()),
            "solvable": self.groups_astray(game).map(|groups| groups == 0),
            "hint": (!hint.is_empty()).then_some(hint),
        })
    }
}

/// Whether a puzzle has tiles left, and no group among them.
pub fn is_stuck(game: &Ten) -> bool {
    game.puzzle().is_some() && !game.tiles().is_empty() && game.board().groups().is_empty()
}
