mod cells;
mod corpus;
mod drawn;
mod extent;
mod pasted;
mod text;
