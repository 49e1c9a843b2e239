project:
  type: website
  render:
    - "*.ipynb"
    - "!checks/"

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    # Browsers draw MathML themselves, so the site needs no script from elsewhere and reads offline.
    html-math-method: mathml
    code-overflow: wrap
    grid:
      sidebar-width: 290px
      body-width: 900px

website:
  page-navigation: true
  navbar:
    background: primary
    search: true
    left:
      - text: Tutorials
        href: tutorials/01_first_table.ipynb
      - text: Advice language
        href: advice/00_reference.ipynb
      - text: Course
        href: course/00_guide.ipynb
      - text: API
        href: api.ipynb
  sidebar:
    style: floating
    collapse-level: 1

metadata-files: [nbdev.yml, sidebar.yml]
