//! Filling the markup's lists and tables.
//!
//! A row's number means something only to the side that made the list. A table's columns are the
//! markup's, so each cell is passed with the name of its column.

use markup::{Column, ColumnId, Row};
use slint::{Model, ModelRc, SharedString};

use super::wording::{model, row};

/// The rows of a list that has one column.
pub fn rows(names: impl IntoIterator<Item = impl Into<SharedString>>) -> ModelRc<Row> {
    model(names.into_iter().map(|name| row([name], false)))
}

/// The item in a row. The markup gives -1 while no row is picked.
pub fn item_at<T>(items: &[T], row: i32) -> Option<&T> {
    items.get(usize::try_from(row).ok()?)
}

/// The row that holds an item, or else the first row.
pub fn row_of<T: PartialEq>(items: &[T], item: T) -> i32 {
    items.iter().position(|it| *it == item).unwrap_or(0) as i32
}

/// The rows of a drop-down list, each with the value that it stands for.
pub struct Choices<T>(pub Vec<(T, SharedString)>);

impl<T: Copy> Choices<T> {
    pub fn rows(&self) -> ModelRc<Row> {
        rows(self.0.iter().map(|(_, name)| name.clone()))
    }

    pub fn value_at(&self, row: i32) -> Option<T> {
        item_at(&self.0, row).map(|&(value, _)| value)
    }
}

/// A table's columns, in the order that the markup gives them.
pub struct Columns(Vec<ColumnId>);

impl Columns {
    pub fn of(columns: ModelRc<Column>) -> Self {
        Self(columns.iter().map(|column| column.id).collect())
    }

    pub fn ids(&self) -> &[ColumnId] {
        &self.0
    }

    /// Puts each cell under its column.
    pub fn row(&self, cells: &[(ColumnId, SharedString)]) -> Row {
        let text = |&column: &ColumnId| {
            let cell = cells.iter().find(|(id, _)| *id == column);
            cell.map(|(_, text)| text.clone()).unwrap_or_default()
        };
        row(self.0.iter().map(text), false)
    }
}

#[test]
fn cells_follow_their_columns_in_any_order() {
    use ColumnId::{Date, Name, Time};
    let columns =
        Columns::of(model([Time, Date, Name].map(|id| Column { id, ..Column::default() })));
    let row = columns.row(&[(Name, "Ann".into()), (Time, "9.5".into())]);
    assert_eq!(row.cells.iter().collect::<Vec<_>>(), ["9.5", "", "Ann"]);
}
