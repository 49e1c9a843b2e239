project:
  output-dir: _docs

website:
  title: "hagan"
  site-url: "/"
  description: "Synthetic clinical tables from a GAN that takes an expert's advice"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
