mod cells;
mod corpus;
mod drawn;
mod pasted;
mod text;
