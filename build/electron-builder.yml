appId: org.plyscope.app
productName: Plyscope
directories:
  buildResources: build
  output: release
files:
  - dist/**
  - package.json
  - LICENSE
# Every library is bundled into dist, so there is nothing to install or rebuild.
npmRebuild: false
icon: build/icons/512x512.png
linux:
  target: [dir, tar.gz]
  icon: build/icons
  category: Education
  executableName: plyscope
mac:
  target: dmg
  category: public.app-category.education
win:
  target: nsis
