"""Having PostgreSQL itself note which of several servers stored each fact, and which owned its game then."""

from typing import NamedTuple

# A session that writes is named after its server's token. A game's first facts come before it has an owner.
WATCH = """
CREATE SCHEMA chaos;
CREATE TABLE chaos.writes (game text, seq int, writer text, owner text);
CREATE FUNCTION chaos.note() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE game text; unit_id text; born xid;
BEGIN
    IF TG_TABLE_NAME = 'table_event' THEN
        SELECT table_id, CASE kind WHEN 'assigned' THEN body::json ->> 'event' ELSE table_id END, xmin
        INTO game, unit_id, born FROM table_event WHERE table_id = NEW.table_id AND seq = 1;
    ELSE
        SELECT event_id, event_id, xmin
        INTO game, unit_id, born FROM duplicate_act WHERE event_id = NEW.event_id AND seq = 1;
    END IF;
    IF born <> pg_current_xact_id()::xid THEN
        INSERT INTO chaos.writes VALUES (
            game, NEW.seq, substr(current_setting('application_name'), length('overcall ') + 1),
            (SELECT owner FROM unit WHERE id = unit_id)
        );
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER chaos AFTER INSERT ON table_event FOR EACH ROW EXECUTE FUNCTION chaos.note();
CREATE TRIGGER chaos AFTER INSERT ON duplicate_act FOR EACH ROW EXECUTE FUNCTION chaos.note();
"""
WRITES = "SELECT * FROM chaos.writes ORDER BY game, seq"


class Written(NamedTuple):
    """A fact of a table or an event. The last two are servers' tokens."""

    game: str
    seq: int
    writer: str
    owner: str | None
