import { unusedColumns } from "../../../library/import/mapping";
import { FoldedList } from "../../parts/import/FoldedList";
import { useImport } from "../../parts/import/job";

/** The columns and files of which no task is made. */
export function Unused() {
  const { tables = [] } = useImport();
  const entries = tables.flatMap(({ file, mapping, columns, unused = [] }) => [
    ...(mapping ? unusedColumns(mapping, columns) : []).map((id) => ({
      id,
      detail: `a column of ${file.name}`,
    })),
    ...unused.map((id) => ({ id, detail: "" })),
  ]);
  return (
    entries.length > 0 && (
      <div className="panel">
        <FoldedList heading="Not used" count={entries.length} entries={entries} />
      </div>
    )
  );
}
