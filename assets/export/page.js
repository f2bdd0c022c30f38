const filters = document.getElementById("filters");
filters.hidden = false;
filters.addEventListener("change", () => {
  const wanted = [...new FormData(filters)].filter(([, value]) => value);
  for (const passage of document.querySelectorAll("[data-kind]")) {
    passage.hidden = !wanted.every(([key, value]) => passage.dataset[key].split(" ").includes(value));
  }
});
