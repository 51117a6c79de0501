for (const header of document.querySelectorAll("#cases th:has(button)")) {
  header.querySelector("button").addEventListener("click", () => {
    const table = header.closest("table");
    const sign = header.ariaSort === "ascending" ? -1 : 1;
    const collator = new Intl.Collator(undefined, { numeric: true });
    const key = (row) => row.cells[header.cellIndex].textContent.trim();
    const rows = [...table.tBodies[0].rows];
    table.tBodies[0].append(...rows.sort((a, b) => sign * collator.compare(key(a), key(b))));
    for (const other of table.tHead.rows[0].cells) other.ariaSort = null;
    header.ariaSort = sign > 0 ? "ascending" : "descending";
  });
}
