//! The steps by which each kind of record goes from one version to the next. A step never changes
//! once it is released, and a kind's version rises by gaining one.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub type Step = fn(&mut Map<String, Value>) -> Option<()>;

pub const RESULT: &[Step] = &[name_the_origin];
pub const GAME: &[Step] = &[give_the_record_an_origin];

pub fn read<T: DeserializeOwned>(json: &[u8], steps: &[Step]) -> Option<T> {
    if steps.is_empty() {
        return serde_json::from_slice(json).ok();
    }
    let mut fields = serde_json::from_slice(json).ok()?;
    steps.iter().try_for_each(|step| step(&mut fields))?;
    serde_json::from_value(Value::Object(fields)).ok()
}

fn name_the_origin(fields: &mut Map<String, Value>) -> Option<()> {
    let origin = if fields.get("practice")?.as_bool()? { "unknown" } else { "fresh" };
    fields.insert("origin".into(), origin.into());
    Some(())
}

fn give_the_record_an_origin(game: &mut Map<String, Value>) -> Option<()> {
    let record = game.get_mut("record")?.as_object_mut()?;
    name_the_origin(record)?;
    record.remove("practice");
    record.insert("given".into(), 0.into());
    Some(())
}

#[test]
fn version_1_gains_an_origin_and_what_is_not_version_1_is_refused() {
    use serde_json::json;
    let step = |value: Value, steps| read::<Value>(value.to_string().as_bytes(), steps);
    for (practice, origin) in [(false, "fresh"), (true, "unknown")] {
        let old = json!({"practice": practice});
        assert_eq!(
            step(old.clone(), RESULT),
            Some(json!({"practice": practice, "origin": origin}))
        );
        let new = json!({"record": {"origin": origin, "given": 0}});
        assert_eq!(step(json!({"record": old}), GAME), Some(new));
    }
    assert_eq!((step(json!([]), RESULT), step(json!({"record": {}}), GAME)), (None, None));
}
