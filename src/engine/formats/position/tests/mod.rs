mod corpus;
mod drawn;
mod text;
