//! A game's results, sorted into the lists that are plotted apart.

use std::collections::HashSet;

use crate::{
    play::{
        GameDef,
        medals::titled_with_rules,
        menu::Choice,
        screen::{Context, page},
    },
    rules::{Medal, MedalTargets, Progress, run::TableId},
    screens::daily,
    store::{History, PastResult},
};

/// The results of one table, of one tab's numbered levels, or of the daily puzzles.
pub struct Series {
    pub name: String,
    /// The best result, or for a series of several tables, how many of them have a result.
    pub summary: String,
    /// The series' table or, if it has several, the one that was played last.
    pub table: TableId,
    /// The medal targets, which only a series of one table has.
    pub targets: Option<MedalTargets>,
    /// The highest medal in any of the series' tables.
    pub medal: Option<Medal>,
    /// The latest results, oldest first. More would be too close to tell apart.
    pub points: Vec<Point>,
}

pub struct Point {
    pub result: PastResult,
    /// The result's [`share_of`] its table's gold target, so that different levels fit one plot.
    pub share: f32,
}

/// Returns 1 for a result that just reaches the target, and more for a better one.
pub fn share_of(figure: Progress, target: Progress) -> f32 {
    let [own, target_number] = [figure, target].map(|it| it.number() as f32);
    match target {
        Progress::Moves(_) => target_number / own.max(1.0),
        Progress::Stage(_) | Progress::Score(_) => own / target_number.max(1.0),
    }
}

/// Returns the game's series that have a result, the most recently played first.
pub fn of_game(game: &GameDef, results: &[PastResult], cx: &Context) -> Vec<Series> {
    let words = &cx.words;
    let series =
        |name, tables: &[TableId], count| Series::new(game, name, tables, count, results, cx);
    let with_earlier = |choice: &Choice| {
        let newest = choice.setup.table();
        [newest].into_iter().chain(cx.store.earlier_tables(newest))
    };
    let mut all = Vec::new();
    for tab in (game.tabs)(game) {
        let ranked = tab.choices.iter().filter(|choice| choice.is_ranked);
        let (many, single): (Vec<&Choice>, Vec<_>) = ranked.partition(|it| it.is_one_of_many);
        for choice in single {
            let title = |table| titled_with_rules(choice.title(words), table, words);
            all.extend(
                with_earlier(choice).filter_map(|table| series(title(table), &[table], None)),
            );
        }
        let levels = Vec::from_iter(many.into_iter().flat_map(with_earlier));
        all.extend(series(words.get(tab.name), &levels, Some("records-levels")));
    }
    let today = daily::today(cx).setup(game.id).table();
    let is_other_day =
        |it: &TableId| it.game == game.id && it.daily_date().is_some() && *it != today;
    let days =
        Vec::from_iter([today].into_iter().chain(cx.store.ranked_tables().filter(is_other_day)));
    all.extend(series(words.get("daily"), &days, Some("records-days")));
    all.sort_by_cached_key(|series| {
        let latest = series.points.last().map(|point| point.result.table);
        std::cmp::Reverse(results.iter().rposition(|result| Some(result.table) == latest))
    });
    all
}

impl Series {
    /// For a series of several tables, `count` is the id of the message that counts them.
    /// Returns `None` if none of the tables has a result.
    fn new(
        game: &GameDef,
        name: String,
        tables: &[TableId],
        count: Option<&str>,
        results: &[PastResult],
        cx: &Context,
    ) -> Option<Self> {
        let point = |&result: &PastResult| {
            let (targets, figure) = ((game.medals)(result.table), result.outcome.figure());
            let best = || cx.store.best(result.table).unwrap_or(result.outcome).figure();
            let gold = targets.map_or_else(best, |it| it.target(Medal::Gold));
            Point { result, share: share_of(figure, gold) }
        };
        let own = results.iter().filter(|result| tables.contains(&result.table));
        let mut points =
            Vec::from_iter(own.rev().take(History::LATEST_RESULTS as usize).map(point));
        points.reverse();
        let played = tables.iter().filter(|&&table| cx.store.best(table).is_some());
        let levels: HashSet<_> = played.map(|table| table.under_newest_rules()).collect();
        let summary = match (tables.iter().find_map(|&table| cx.store.best(table)), count) {
            (None, _) if points.is_empty() => return None,
            (None, _) => cx.words.get("no-record"),
            (Some(_), Some(count)) => cx.words.count(count, levels.len() as u32),
            (Some(best), None) => page::best_text(best, &cx.words),
        };
        let table = points.last().map_or(tables[0], |point| point.result.table);
        Some(Self {
            name,
            summary,
            table,
            targets: count.is_none().then(|| (game.medals)(table)).flatten(),
            medal: tables.iter().filter_map(|&table| cx.store.medal(table)).max(),
            points,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_result_always_stands_higher() {
        let shares = [40, 20, 10].map(|it| share_of(Progress::Moves(it), Progress::Moves(20)));
        assert_eq!(shares, [0.5, 1.0, 2.0]);
        let shares = [0, 20, 40].map(|it| share_of(Progress::Score(it), Progress::Score(20)));
        assert_eq!(shares, [0.0, 1.0, 2.0]);
    }
}
