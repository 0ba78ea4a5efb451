// The games that students are playing together.

import { DataTable } from "tableodds-widgets";
import { Sure, type TabProps } from "./parts";

export function TablesTab({ open: { tables }, send }: TabProps) {
  const rows = tables.map(({ id, game, seats, state }) => [
    game,
    seats.join(", "),
    state,
    <Sure
      question={`End this game of ${seats.join(", ")}?`}
      onSure={() => send({ do: "close_table", table: id })}
    >
      End it
    </Sure>,
  ]);
  return (
    <div class="to-list">
      <p>
        Students open a table under “Play together”, on their class page. Finished games go to “Class
        results”.
      </p>
      {rows.length ? (
        <DataTable header={["Game", "Seats", "Now", "End the game"]} rows={rows} />
      ) : (
        <p>No table is open.</p>
      )}
    </div>
  );
}
