//! Copies every row that can be read out of a database that may be damaged.

use std::collections::BTreeMap;

use rusqlite::{Connection, ErrorCode, Result, params_from_iter, types::Value};

/// These tables hold nothing that `runs` does not, and are made again from it.
const DERIVED: [&str; 2] = ["rankings", "bests"];
/// Past a bad page, this many rows are tried one by one before the strides begin to double.
const SINGLE_STEPS: i64 = 512;

type Rows = BTreeMap<i64, Vec<Value>>;

/// Copies rows into the same, empty tables of `target`. Only trouble with `target` is an error.
pub fn copy_rows(source: &Connection, target: &Connection, tables: &[&str]) -> Result<()> {
    for table in tables.iter().filter(|table| !DERIVED.contains(table)) {
        for row in readable_rows(source, table).into_values() {
            let places = vec!["?"; row.len()].join(", ");
            let insert = format!("INSERT INTO {table} VALUES ({places})");
            let inserted =
                target.prepare_cached(&insert).and_then(|mut it| it.execute(params_from_iter(row)));
            // A garbled row does not fit the table, and is left behind.
            let misfits =
                [ErrorCode::ConstraintViolation, ErrorCode::TypeMismatch, ErrorCode::Unknown];
            match inserted {
                Err(error)
                    if error.sqlite_error_code().is_some_and(|it| !misfits.contains(&it)) =>
                {
                    return Err(error);
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Collects the rows that can be read. A scan stops at a bad page, so it is begun again ever
/// farther on. Where it works again, it also reads backwards, for the rows that it skipped.
fn readable_rows(source: &Connection, table: &str) -> Rows {
    let mut rows = Rows::new();
    let (mut from, mut failures) = (Some(0_i64), 0_i64);
    while let Some(start) = from {
        let known = rows.len();
        let is_whole = scan(source, table, &format!("rowid >= {start} ORDER BY rowid"), &mut rows);
        if failures > SINGLE_STEPS && (is_whole || rows.len() > known) {
            scan(source, table, &format!("rowid < {start} ORDER BY rowid DESC"), &mut rows);
        }
        failures = if rows.len() > known { 1 } else { failures + 1 };
        let stride = 1_i64 << (failures - SINGLE_STEPS).clamp(0, 62);
        let reached = rows.last_key_value().map_or(start, |(&last, _)| last.max(start));
        from = reached.checked_add(stride).filter(|_| !is_whole);
    }
    rows
}

/// Adds the rows in `range` to `found`, and returns `false` if damage stopped the scan.
fn scan(source: &Connection, table: &str, range: &str, found: &mut Rows) -> bool {
    let mut read = || -> Result<()> {
        let query = format!("SELECT rowid, * FROM {table} NOT INDEXED WHERE {range}");
        let mut query = source.prepare(&query)?;
        let columns = query.column_count();
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let values = (1..columns).map(|column| row.get(column)).collect::<Result<_>>()?;
            found.insert(row.get(0)?, values);
        }
        Ok(())
    };
    read().is_ok()
}
