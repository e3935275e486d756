// Handing a teacher or an administrator back to their LMS.
document.getElementById("answer")?.submit();
document
  .getElementById("close")
  ?.addEventListener("click", () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"));
