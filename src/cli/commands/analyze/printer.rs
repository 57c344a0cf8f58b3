//! Reports as a table, as JSON lines or as CSV.

use std::io::{self, Write};

use serde::Serializer;
use serde_json::Value;

use super::Options;
use super::columns::{Column, FileReport};
use crate::cli::{table, text};
use crate::results::{CSV_START, csv_line, csv_text};

enum OutputFormat {
    /// The rows wait until the widths are known, and the reviews follow the table.
    Table {
        rows: Vec<Vec<String>>,
        reviews: Vec<String>,
    },
    Json,
    Csv,
}

pub struct Printer<'a> {
    columns: &'a [Column],
    format: OutputFormat,
}

impl<'a> Printer<'a> {
    pub fn begin(
        options: &Options,
        columns: &'a [Column],
        out: &mut impl Write,
    ) -> io::Result<Self> {
        let format = match options {
            Options { json: true, .. } => OutputFormat::Json,
            Options { csv: true, .. } => {
                out.write_all(CSV_START)?;
                csv_line(out, columns.iter().map(|column| column.name).collect::<Vec<_>>())?;
                out.flush()?;
                OutputFormat::Csv
            }
            _ => OutputFormat::Table { rows: Vec::new(), reviews: Vec::new() },
        };
        Ok(Self { columns, format })
    }

    /// Tells whether each report is printed as it comes.
    pub fn streams(&self) -> bool {
        !matches!(self.format, OutputFormat::Table { .. })
    }

    pub fn add(&mut self, report: &FileReport, out: &mut impl Write) -> io::Result<()> {
        let columns = self.columns.iter();
        match &mut self.format {
            OutputFormat::Table { rows, reviews } => {
                reviews.extend(report.review_in_words());
                rows.push(titled(self.columns).map(|column| column.shown(report)).collect());
                Ok(())
            }
            OutputFormat::Json => {
                let fields =
                    columns.filter_map(|column| Some((column.name, column.value(report)?)));
                let mut line = Vec::new();
                serde_json::Serializer::new(&mut line).collect_map(fields)?;
                writeln!(out, "{}", text::json(&String::from_utf8_lossy(&line)))
            }
            OutputFormat::Csv => {
                let values = columns.map(|column| column.value(report).unwrap_or_default());
                csv_line(out, values.map(|value| field(&value)).collect::<Vec<_>>())
            }
        }
    }

    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            OutputFormat::Table { rows, reviews } if !rows.is_empty() => {
                let titles: Vec<_> = titled(self.columns).map(|column| column.title).collect();
                table::write(out, &titles, &rows)?;
                for review in reviews {
                    writeln!(out, "\n{review}")?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

fn titled(columns: &[Column]) -> impl Iterator<Item = &Column> {
    columns.iter().filter(|column| !column.title.is_empty())
}

fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(words) => csv_text(&text::plain(words)),
        Value::Array(rows) => rows.iter().map(row).collect::<Vec<_>>().join("/"),
        other => other.to_string(),
    }
}

fn row(value: &Value) -> String {
    match value {
        Value::Array(parts) => parts.iter().map(field).collect::<Vec<_>>().join(" "),
        other => field(other),
    }
}
