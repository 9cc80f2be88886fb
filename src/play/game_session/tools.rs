//! Which tools a session offers and what they do: undo, hints, the coach and shown solutions.

use super::{GameSession, GameView, Source};
use crate::{
    engine::scene::Sound,
    play::{
        session::Session,
        solver::Advice,
        tool::Tool,
        view::{AnimationQueue, BoardInput},
    },
    rules::{Game, Phase, Ticks, run::Step},
};

const TICKS_PER_SOLUTION_MOVE: Ticks = 27;

/// The state of a shortest solution that is being shown. Its moves go through the run as usual.
/// One that the rules show by themselves runs on the game's own ticks, so it is only ever `Held`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ShownSolution {
    /// The next move comes after this many ticks.
    Running(Ticks),
    Held,
}

impl<V: GameView> GameSession<V> {
    pub(super) fn offered_tools(&self) -> Vec<(Tool, bool)> {
        let run = self.source.run();
        let is_showing = self.status().phase == Phase::Solution;
        let transport: &[Tool] = match self.solution {
            _ if !is_showing => &[],
            Some(ShownSolution::Held) => &[Tool::Proceed, Tool::StepBack, Tool::Step],
            _ => &[Tool::Hold, Tool::StepBack, Tool::Step],
        };
        let can_take_over = is_showing && !self.rules_show_solution();
        let tools: &[Tool] = if can_take_over { &[Tool::TakeOver] } else { V::tools(run.game()) };
        let is_usable = |tool| match tool {
            Tool::StepBack if self.rules_show_solution() => self.shown_so_far.len() > 1,
            Tool::Undo | Tool::StepBack => run.can_undo(),
            Tool::Redo => run.can_redo(),
            Tool::Own(own) if own.cost.is_some() => run.game().phase() == Phase::Playing,
            _ => !run.is_finished(),
        };
        let offer = |&tool| match tool {
            Tool::Hint if self.view.can_stop() => (Tool::Stop, true),
            _ => (tool, is_usable(tool)),
        };
        let way_out = if is_showing { Tool::Menu } else { Tool::Pause };
        transport.iter().chain(tools).chain([&way_out]).map(offer).collect()
    }

    pub(super) fn apply_tool(&mut self, tool: Tool, animations: &mut AnimationQueue) {
        self.view.input(BoardInput::Cancel, self.source.run().game(), animations);
        self.owes_hint = false;
        let by_rules = self.rules_show_solution();
        self.solution = match tool {
            Tool::Proceed if by_rules => None,
            Tool::ShowSolution | Tool::Proceed => {
                Some(ShownSolution::Running(TICKS_PER_SOLUTION_MOVE / 2))
            }
            Tool::Hold | Tool::Step | Tool::StepBack => Some(ShownSolution::Held),
            _ => None,
        };
        match tool {
            Tool::Step if by_rules => self.tick_to_next_move(animations),
            Tool::StepBack if by_rules => self.return_to_last_move(animations),
            Tool::Undo | Tool::StepBack => self.take(Step::Undo, animations),
            Tool::Redo => self.take(Step::Redo, animations),
            Tool::Hint => self.give_hint(animations),
            Tool::Stop => self.view.stop(),
            Tool::Coach => {
                self.shows_coach = !self.shows_coach;
                self.take(Step::Assist, animations);
                animations.play(self.view.set_coach(self.shows_coach, self.source.run().game()));
                animations.cue(if self.shows_coach { Sound::Hint } else { Sound::Deselect });
            }
            Tool::ShowSolution | Tool::Review => self.take(Step::Assist, animations),
            Tool::Step => self.play_best_move(animations),
            _ => V::tool_action(tool)
                .into_iter()
                .for_each(|action| self.take(Step::Act(action), animations)),
        }
    }

    pub(super) fn give_hint(&mut self, animations: &mut AnimationQueue) {
        let best = match self.view.advise(self.source.run().game()) {
            Advice::Searching => return self.owes_hint = true,
            Advice::Best(action) => Some(action),
            Advice::Nothing => None,
        };
        if V::hints_assist(self.game()) && best.is_some() {
            self.take(Step::Assist, animations);
        }
        animations.play(self.view.show_hint(best, self.source.run().game()));
    }

    fn play_best_move(&mut self, animations: &mut AnimationQueue) {
        match self.view.advise(self.source.run().game()) {
            Advice::Best(action) => self.take(Step::Act(action), animations),
            Advice::Searching => {}
            Advice::Nothing => self.solution = None,
        }
    }

    /// Whether the rules themselves are showing a solution, because the player has given up.
    pub(super) fn rules_show_solution(&self) -> bool {
        matches!(&self.source, Source::Live(run) if run.game().phase() == Phase::Solution)
    }

    /// Lets time run up to the next move of a solution that the rules show.
    fn tick_to_next_move(&mut self, animations: &mut AnimationQueue) {
        let shown = self.shown_so_far.len().max(1);
        while self.rules_show_solution() && self.shown_so_far.len() <= shown {
            self.tick(animations);
        }
    }

    fn return_to_last_move(&mut self, animations: &mut AnimationQueue) {
        if let [.., earlier, _] = &self.shown_so_far[..] {
            self.source = Source::Live(earlier.clone());
            self.shown_so_far.pop();
            animations.cue(Sound::Move);
        }
    }

    /// Moves a shown solution on by one tick. `has_changed` says whether that tick had events.
    pub(super) fn tick_solution(&mut self, has_changed: bool, animations: &mut AnimationQueue) {
        let run = self.source.run();
        if self.rules_show_solution() && (self.shown_so_far.is_empty() || has_changed) {
            self.shown_so_far.push(run.clone());
        }
        self.solution.take_if(|_| run.is_finished());
        if let Some(ShownSolution::Running(left)) = &mut self.solution {
            *left = left.checked_sub(1).filter(|&left| left > 0).unwrap_or(TICKS_PER_SOLUTION_MOVE);
            if *left == TICKS_PER_SOLUTION_MOVE {
                self.play_best_move(animations);
            }
        }
    }
}
