//! When a lesson is offered without being asked for.

use crate::{
    play::{GameDef, lesson::Lesson, screen::Context},
    rules::Setup,
};

/// Returns the game's own lesson, if the player has neither been offered it nor played the game.
pub fn unseen_lesson(game: &GameDef, cx: &Context) -> Option<&'static Lesson> {
    let has_played = cx.store.ranked_tables().any(|table| table.game == game.id)
        || cx.store.saves_of(game.id).next().is_some();
    game.lessons.first().filter(|lesson| !has_played && !was_offered(lesson, cx))
}

/// Returns the lesson to give before this run, if any. A daily puzzle gets one only if the first
/// try counts, since that try must not be spent on learning a rule.
pub fn lesson_before(setup: &Setup, cx: &Context) -> Option<&'static Lesson> {
    let game = cx.games.get(setup.game);
    let is_due = |lesson: &&Lesson| (lesson.is_for)(setup) && !was_offered(lesson, cx);
    let due = unseen_lesson(game, cx).or_else(|| game.lessons.iter().skip(1).find(is_due));
    let is_wanted = setup.daily_date().is_none() || setup.table().counts_first_try();
    due.filter(|_| cx.is_guided && is_wanted)
}

fn was_offered(lesson: &Lesson, cx: &Context) -> bool {
    cx.settings.offered.lessons.contains(lesson.name)
}
