//! Making the levels of the ladder.

use crate::run::{json_lines, surefoot, timed};

pub fn measure() {
    println!(
        "\n{:<28}{:>10}{:>10}{:>10}{:>22}",
        "Levels (ms)", "median", "p99", "worst", "stops in 100 cells"
    );
    for (first, last) in [(1, 100), (90, 100), (101, 400)] {
        let (mut times, mut stops, mut cells) = (Vec::new(), 0, 0);
        for number in first..=last {
            let run = timed(&mut surefoot(&["ladder", "--json", "--level", &number.to_string()]));
            assert_eq!(run.failure, None);
            let level = &json_lines(&run.printed)[0];
            let rows = level["rows"].as_array().expect("rows");
            cells += rows.len() * rows[0].as_str().expect("a row").len();
            stops += level["stops"].as_u64().expect("stops");
            times.push(run.time);
        }
        times.sort();
        let [median, p99, worst] = [50, 99, 100]
            .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_millis());
        let (name, density) = (format!("{first} to {last}"), stops as f64 * 100.0 / cells as f64);
        println!("{name:<28}{median:>10}{p99:>10}{worst:>10}{density:>22.1}");
    }
}
