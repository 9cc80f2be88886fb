//! How the screen of a run is drawn: the board with its readouts, the next medal and the tools.

use super::{Action, GameScreen};
use crate::{
    engine::{
        scene::Align,
        ui::{Form, Split, ToolButton, label},
    },
    play::{
        hud::{Hud, Reading},
        screen::Context,
        tool::Tool,
    },
    rules::{Outcome, Progress},
    screens::{
        board_frame::{Extras, next_medal::MedalTrack},
        board_input,
    },
};

pub fn describe(screen: &GameScreen, cx: &Context, form: &mut Form<Action>) {
    let GameScreen { session, stakes, waiting, applause, .. } = screen;
    let (mut layout, status, tools) = (screen.layout(cx), session.status(), session.tools());
    // A run from the menus asks before its first hint, so it needs no standing warning.
    let is_hint_unasked = !screen.is_guided && tools.contains(&(Tool::Hint, true));
    if cx.viewport.is_wide && is_hint_unasked && screen.would_hint_cost() {
        let place = layout.spare.take_bottom(36.0, 4.0).inset(14.0, 0.0);
        let cost = label(cx.words.get("hint-cost"), 13.0).quiet().centred().wrapped(Align::End);
        form.text("hint-cost", cost, place);
    }
    let (race, hides_pieces) = (screen.race.as_ref(), waiting.hides_board(status));
    let extras = Extras {
        rival: race.map(|race| race.card(&**session, hides_pieces, &cx.words)),
        ghost: race.and_then(|race| race.ghost(&**session, &cx.words)),
        medals: MedalTrack::new(*stakes, applause.earlier.unwrap_or(status), applause.passed),
        hides_pieces,
        shows_beyond_gate: true,
    };
    let mut hud = hud(screen, cx);
    // In a short puzzle gold takes the fewest possible moves, so the track already shows them.
    if let Some(Progress::Moves(gold)) = extras.medals.map(MedalTrack::gold_target) {
        let repeated = cx.words.count("best-possible", gold);
        hud.readouts.iter_mut().for_each(|it| _ = it.note.take_if(|note| *note == repeated));
    }
    layout.describe(form, cx, &**session, hud, extras);
    let area = board_input::direction_pad(form, cx, status, &layout, Action::Steer);
    let button = |(tool, is_enabled): (Tool, bool)| ToolButton {
        name: cx.words.get(tool.message()),
        icon: tool.icon(),
        shortcut: tool.shortcut(),
        action: Action::Tool(tool),
        is_enabled,
        is_prominent: tool.is_prominent(),
    };
    layout.add_tools(form, area, tools.into_iter().map(button).collect());
}

fn hud(screen: &GameScreen, cx: &Context) -> Hud {
    let (words, mut hud) = (&cx.words, screen.session.hud(&cx.words));
    // This is the best before this run, since the store has the new score before it is shown.
    if let Some(Outcome::Score { score }) = screen.stakes.best
        && let Some(own) =
            hud.readouts.iter_mut().find(|it| matches!(it.reading, Reading::Score(_)))
    {
        let best = words.with("best-score", [("n", words.number(score).into())]);
        own.note.get_or_insert(best);
    }
    let banner = screen.waiting.banner(screen.session.status(), words).or(hud.banner);
    let banner = banner.filter(|_| !screen.waiting.is_covered);
    Hud { banner, ..hud }
}
