//! Measures how often Ten's bots reach its medals.

use crate::games::ten::bots::{
    surveying::{TABLES, percent_reaching, scores},
    typists::blind_scores,
};

pub fn medal_rates() {
    for (mode, targets) in TABLES {
        for (name, scores) in ["newcomer", "regular", "practised"].iter().zip(scores(mode, 400)) {
            let quartiles = [1, 2, 3].map(|quarter| scores[scores.len() * quarter / 4]);
            let rates = targets.map(|target| percent_reaching(&scores, target));
            println!(
                "{mode:?}, {name}: quartiles {quartiles:?}; % reaching {targets:?}: {rates:?}"
            );
        }
    }
}

pub fn blind_typing() {
    for (mode, [bronze, ..]) in TABLES {
        let scores = blind_scores(mode, 200);
        let (runs, best) = (scores.len(), scores.iter().max().unwrap());
        let medals = scores.iter().filter(|&&score| score >= bronze).count();
        println!("{mode:?}: {medals} of {runs} runs reach bronze, and the best scores {best}");
    }
}
