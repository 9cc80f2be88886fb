mod modes;
mod notation;
mod rules;
mod solver;
mod survey;

use super::rules::board::Board;

const CLASSIC: &str = "ABBC/ABBC/DEEF/DGHF/I..J";

fn board(text: &str) -> Board {
    crate::rules::notation::read_one(text).unwrap()
}
