mod players;
mod survey;
