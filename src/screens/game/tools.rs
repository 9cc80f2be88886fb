//! What the tools beside the board do, and what their help costs a ranked run.

use super::GameScreen;
use crate::{
    play::{
        screen::Context,
        tool::{Tool, ToolCost},
    },
    rules::Phase,
    screens::{confirm::Confirm, daily, daily_ranking, pause::Pause, review::Review},
};

impl GameScreen {
    /// Uses the tool, after asking the player if something would be lost by it.
    pub(super) fn ask(&mut self, tool: Tool, cx: &mut Context) {
        let needs_care = match tool {
            Tool::ShowSolution | Tool::Coach | Tool::Review => {
                self.stakes.are_open(self.session.status())
            }
            Tool::Hint => self.is_guided && self.would_hint_cost(),
            _ => tool
                .cost()
                .is_some_and(|cost| cost == ToolCost::Run || self.session.status().has_progress()),
        };
        let setup = self.session.setup();
        let ends_daily = self.gives_help(tool) && daily_ranking::would_help_cost(setup, cx)
            || daily_ranking::would_discard_try(tool, setup, cx);
        if needs_care {
            cx.open(Confirm::new(tool).ending_daily(ends_daily))
        } else {
            self.use_tool(tool, cx)
        }
    }

    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        if self.gives_help(tool) {
            self.keep_medal(cx);
            daily_ranking::note_help(self.session.setup(), cx);
        }
        match tool {
            Tool::Pause | Tool::Menu => cx.open(Pause::new(&*self.session)),
            Tool::Restart => self.play_again(cx),
            Tool::Review => {
                self.drive(cx, |session, animations| session.use_tool(tool, animations));
                Review::open(&self.session.replay(&cx.settings.player), cx);
            }
            _ => self.drive(cx, |session, animations| session.use_tool(tool, animations)),
        }
    }

    /// Whether a hint would cost the run its place in the rankings, and its medal.
    pub(super) fn would_hint_cost(&self) -> bool {
        let status = self.session.status();
        status.hints_assist && self.stakes.are_open(status)
    }

    /// Whether the tool shows some of the answer. Giving up does, since a solution follows.
    fn gives_help(&self, tool: Tool) -> bool {
        matches!(tool, Tool::ShowSolution | Tool::Coach | Tool::Review)
            || tool.cost() == Some(ToolCost::Run)
            || tool == Tool::Hint && self.session.status().hints_assist
    }

    /// Records the score so far if it has won a medal. Call this before the run becomes assisted.
    fn keep_medal(&self, cx: &mut Context) {
        if self.stakes.earned(self.session.status()).is_some()
            && let Some(so_far) = self.session.replay(&cx.settings.player).stopped()
        {
            cx.store.record(self.saver.run, so_far);
        }
    }

    /// Joins a daily puzzle's course, and marks the run as assisted if it can no longer be ranked.
    /// This is checked at each return to the run, since the player may have seen help elsewhere.
    pub(super) fn check_daily_ranking(&mut self, cx: &mut Context) {
        daily::course::join(self.session.setup(), cx);
        let status = self.session.status();
        if !status.is_assisted
            && matches!(status.phase, Phase::Playing | Phase::Interlude)
            && let Some(reason) =
                daily_ranking::why_unranked(self.session.setup(), self.saver.run, cx)
        {
            self.keep_medal(cx);
            self.session.mark_assisted();
            cx.notify(cx.words.get(reason));
        }
    }
}
