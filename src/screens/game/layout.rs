//! How the screen of a run is drawn: the board with its readouts, the next medal and the tools.

use glam::vec2;

use super::{Action, GameScreen};
use crate::{
    engine::{
        scene::{Align, grouped_digits},
        ui::{Button, Form, Split, label},
    },
    play::{
        celebration::UNDER_PRAISE,
        hud::{Hud, Reading},
        screen::Context,
        tool::Tool,
    },
    rules::Outcome,
    screens::{
        board_frame::{Layout, next_medal},
        board_input,
    },
};

pub fn describe(screen: &GameScreen, cx: &Context, form: &mut Form<Action>) {
    let GameScreen { session, stakes, waiting, applause, .. } = screen;
    let (mut layout, status, mut hud) =
        (Layout::new(cx.viewport, session.tray()), session.status(), hud(screen, cx));
    let place = layout.medal_place(hud.legend.is_some());
    let notes = std::mem::take(&mut hud.piece_notes);
    layout.describe(form, cx, &**session, hud, waiting.hides_board(status));
    let shown = applause.earlier.unwrap_or(status);
    let medal = next_medal::node(place, *stakes, shown, applause.passed, &cx.words);
    let beneath = form.nodes.iter_mut().find(|node| node.key == UNDER_PRAISE);
    beneath.into_iter().for_each(|group| group.children.extend(medal.clone()));
    let mut area = layout.controls;
    board_input::direction_pad(form, cx, status, &mut area, Action::Steer);
    let tools = session.tools();
    let warns_of_hint =
        cx.viewport.is_wide && screen.would_hint_cost() && tools.contains(&(Tool::Hint, true));
    let raised = if warns_of_hint { 58.0 } else { 0.0 };
    let notes = layout.piece_notes(form.key("piece-notes"), area, tools.len(), raised, notes);
    form.nodes.extend(notes.map(|it| it.of_game(session.setup().game.name())));
    if warns_of_hint {
        let cost = label(cx.words.get("hint-cost"), 14.0).quiet().wrapped(Align::End);
        form.text("hint-cost", cost, area.take_bottom(42.0, 0.0).moved(vec2(0.0, -24.0)));
    }
    for (index, (place, (tool, is_usable))) in
        layout.buttons(area, tools.len()).into_iter().zip(tools).enumerate()
    {
        let button = Button::new(cx.words.get(tool.message()), Action::Tool(tool))
            .icon(tool.icon())
            .shortcut(tool.shortcut());
        form.button(form.key("tool").at(index), place, button.enabled(is_usable));
    }
}

fn hud(screen: &GameScreen, cx: &Context) -> Hud {
    let (words, mut hud) = (&cx.words, screen.session.hud(&cx.words));
    // This is the best before this run, since the store has the new score before it is shown.
    if let Some(Outcome::Score { score }) = screen.stakes.best
        && let Some(own) =
            hud.readouts.iter_mut().find(|it| matches!(it.reading, Reading::Score(_)))
    {
        let best = words.with("best-score", [("n", grouped_digits(score).into())]);
        own.note.get_or_insert(best);
    }
    let banner = screen.waiting.banner(screen.session.status(), words).or(hud.banner);
    let banner = banner.filter(|_| !screen.waiting.is_covered);
    Hud { banner, ..hud }
}
