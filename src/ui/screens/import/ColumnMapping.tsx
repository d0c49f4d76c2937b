import { type Mapping, ROLES, type Role } from "../../../library/import/options";
import type { Table as DataTable } from "../../../library/import/survey";
import { pathOf } from "../../../library/read/row";
import { asOptions, SelectField } from "../../kit/Field";
import { Table } from "../../kit/Layout";
import { Badge } from "../../kit/Notice";
import { setMapping } from "../../parts/import/job";

const MOST_COLUMNS = 60;

export function ColumnMapping({ table, mapping }: { table: DataTable; mapping: Mapping }) {
  const roles = Object.keys(ROLES) as Role[];
  const options = [
    { value: "", label: "None" },
    ...asOptions([...table.columns, ...table.innerFields]),
  ];
  const shown = table.columns.slice(0, MOST_COLUMNS);
  return (
    <>
      <div className="field-grid">
        {roles.map((role) => (
          <SelectField
            key={role}
            label={ROLES[role]}
            value={mapping[role] ?? ""}
            options={options}
            onChange={(column) => setMapping(table, { ...mapping, [role]: column })}
          />
        ))}
      </div>
      <div className="table-preview">
        <Table label="The first rows">
          <thead>
            <tr>
              {shown.map((column) => (
                <th key={column} scope="col">
                  {column}{" "}
                  {roles
                    .filter((role) =>
                      [mapping[role], pathOf(mapping[role] ?? "")[0]].includes(column),
                    )
                    .map((role) => (
                      <Badge key={role} tone="accent">
                        {ROLES[role]}
                      </Badge>
                    ))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.preview.map((row, index) => (
              <tr key={index}>
                {shown.map((column) => (
                  <td key={column}>
                    <code>{Object.hasOwn(row, column) ? row[column] : ""}</code>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </>
  );
}
