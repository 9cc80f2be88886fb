mod newcomers;
mod stalling;
