mod players;
mod stalling;
mod survey;
