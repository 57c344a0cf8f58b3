mod corpus;
mod drawn;
mod total;
