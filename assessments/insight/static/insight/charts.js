// Drawn with the Chart.js that the admin's theme ships. Lines differ in dashes as well as in colour.
const STYLES = [
  ["#0d9488", []],
  ["#d97706", [6, 3]],
  ["#8b5cf6", [2, 3]],
];
const [INK, GRID] = ["#7c8797", "#7c879733"];

for (const canvas of document.querySelectorAll(".pl-chart canvas")) {
  const { labels, series, unit } = JSON.parse(canvas.nextElementSibling.textContent);
  const datasets = Object.entries(series).map(([label, data], order) => {
    const [colour, borderDash] = STYLES[order];
    return { label, data, borderDash, borderColor: colour, backgroundColor: colour, borderWidth: 2, spanGaps: true };
  });
  const y = {
    min: 0,
    suggestedMax: unit ? 50 : 1,
    grid: { color: GRID },
    ticks: { color: INK, callback: (value) => `${value}${unit}` },
  };
  const x = { grid: { display: false }, ticks: { color: INK, maxRotation: 0, autoSkipPadding: 16 } };
  const plugins = { legend: { display: true, position: "bottom", labels: { color: INK, boxHeight: 0 } } };
  new Chart(canvas, {
    type: "line",
    data: { labels, datasets },
    options: { animation: false, maintainAspectRatio: false, scales: { x, y }, plugins },
  });
}
