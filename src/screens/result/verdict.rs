//! Decides what a result awards, and what it says.

use super::prize::Prize;
use crate::{
    engine::locale::Localizer,
    play::{
        hud::Summary,
        screen::{Context, page},
        session::{Session, Status},
    },
    rules::{Phase, Progress},
    screens::{board_frame::next_medal::goal_text, daily, daily_ranking, stakes::Stakes},
    store::Standing,
};

pub struct Verdict {
    pub summary: Summary,
    /// The run's place, which the store may send only after the result has opened.
    pub standing: Option<Standing>,
    status: Status,
    stakes: Stakes,
    /// The id of the message that says why a run of a ranked mode has no place, if it has none.
    why_unranked: Option<&'static str>,
}

impl Verdict {
    pub fn new(
        session: &dyn Session,
        stakes: Stakes,
        standing: Option<Standing>,
        is_too_long: bool,
        cx: &Context,
    ) -> Self {
        let (setup, status) = (session.setup(), session.status());
        let mut summary = session.summary(&cx.words);
        // Praise for a solution that was shown, or for doing nothing, would ring false.
        summary.remark.take_if(|_| !status.has_achieved() || status.is_assisted);
        if !status.has_achieved() && status.phase != Phase::Won {
            summary.title = cx.words.get("run-over");
        }
        let why_unranked = match () {
            _ if daily_ranking::is_early(setup, cx) => Some("result-early"),
            _ if status.is_assisted && setup.table().counts_first_try() => Some("result-practice"),
            _ if status.is_assisted => Some("result-assisted"),
            _ => is_too_long.then_some("result-too-long"),
        };
        let mut verdict = Self { summary, standing, status, stakes, why_unranked };
        if setup.daily_date() == Some(cx.today()) && verdict.is_entered() {
            let streak = cx.words.count("daily-streak", daily::streak(cx));
            verdict.summary.remark.get_or_insert(streak);
        }
        verdict
    }

    /// Whether the run has been entered in a ranking, with something to show for it.
    pub fn is_entered(&self) -> bool {
        self.why_unranked.is_none() && self.status.has_achieved() && self.status.outcome.is_some()
    }

    pub fn prize(&self) -> Prize {
        match self.stakes.earned(self.status) {
            Some(medal) => Prize::Medal(medal),
            None if self.is_entered() && self.stakes.beats_best(self.status) => Prize::Best,
            None if self.status.phase == Phase::Won => Prize::Seal,
            None => Prize::Nothing,
        }
    }

    pub fn title(&self, words: &Localizer) -> String {
        let medal = self.stakes.targets.zip(self.stakes.earned(self.status));
        match medal.map(|(targets, it)| words.get(&format!("{}-won", targets.name_of(it)))) {
            Some(medal) if self.status.phase == Phase::Won => {
                let title = self.summary.title.as_str();
                words.with("result-medal-title", [("medal", medal.into()), ("title", title.into())])
            }
            Some(medal) => medal,
            None if self.prize() == Prize::Best => words.get("new-best"),
            None => self.summary.title.clone(),
        }
    }

    /// Returns how far it is to the next medal, or `None` if this run could win no higher one.
    pub fn next_target(&self, words: &Localizer) -> Option<String> {
        let targets = self.stakes.targets.filter(|_| self.stakes.are_open(self.status))?;
        let (medal, target) = targets.next_after(self.stakes.earned(self.status))?;
        let name = words.get(targets.name_of(medal));
        let Some(figure) = self.status.secured else {
            return Some(goal_text(targets, medal, words));
        };
        let gap = figure.number().abs_diff(target.number());
        let id = match target {
            Progress::Moves(_) => "medal-fewer-moves",
            Progress::Stage(_) => "medal-more-stages",
            Progress::Score(_) => "medal-more-points",
        };
        let parts = [("n", gap.into()), ("gap", words.number(gap).into()), ("medal", name.into())];
        Some(words.with(id, parts))
    }

    pub fn is_ranked(&self) -> bool {
        self.stakes.is_ranked
    }

    /// Returns the run's place, or else the reason that it has none, or else the best so far.
    pub fn standing_text(&self, words: &Localizer) -> Option<String> {
        if let Some(reason) = self.why_unranked {
            return Some(words.get(reason));
        }
        let best = self.stakes.best.map(|best| page::best_text(best, words));
        let Some(standing) = self.standing.filter(|_| self.status.has_achieved()) else {
            return best;
        };
        let place = words.count("result-place", standing.place);
        // Every first run is the best so far, which is no news unless it has won a medal.
        let is_news = standing.is_personal_best && matches!(self.prize(), Prize::Medal(_));
        Some(match best {
            _ if is_news => words.count("result-place-best", standing.place),
            Some(best) if !standing.is_personal_best => words.side_by_side([place, best]),
            _ => place,
        })
    }
}
