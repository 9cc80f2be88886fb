mod input;
mod medal_survey;
mod puzzle_survey;
mod puzzles;
mod rules;
mod stalling;
