// Handing a teacher or an administrator back to their LMS.
/** @type {HTMLFormElement} */ (document.getElementById("answer"))?.submit();
document
  .getElementById("close")
  ?.addEventListener("click", () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"));
